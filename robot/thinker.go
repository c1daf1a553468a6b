package robot

import (
	"context"
	"time"

	"tetris/game"
)

// thinker asks a player for moves and plans their keys, at once or in the background.
type thinker struct {
	player     Player
	router     router
	background bool
	// pending is the question that a goroutine is working on, if any.
	pending *answer
	cancel  context.CancelFunc
	done    chan struct{}
}

// question is a game as it stood, and how its keys are to be timed.
type question struct {
	game   game.Game
	tempo  tempo
	waited game.Ticks
}

// answer is a player's moves, and the plan for the best that was within reach.
type answer struct {
	question
	moves   []Move
	plan    plan
	planned bool
	err     error
}

func (t *thinker) think(ctx context.Context, a *answer) {
	if a.moves, a.err = t.player.Moves(ctx, See(&a.game)); a.err == nil && ctx.Err() == nil {
		a.plan, a.planned = t.router.first(&a.game, a.moves, a.tempo, a.waited)
	}
}

// ask returns the answer for the piece in play. In the background it starts
// the thinking, or waits for it as long as patience allows.
func (t *thinker) ask(q *question, patience time.Duration) (*answer, bool) {
	if t.pending != nil && (!t.background || !samePiece(&t.pending.game, &q.game)) {
		t.cancel()
		if t.background && !t.finishes(patience) {
			return nil, false
		}
		t.stop()
	}
	if !t.background {
		a := &answer{question: *q}
		t.think(context.Background(), a)
		return a, true
	}
	if t.pending == nil {
		t.begin(q)
	}
	a := t.pending
	if !t.finishes(patience) {
		return nil, false
	}
	t.stop()
	return a, true
}

// samePiece reports whether two games differ at most in how far one piece has got.
func samePiece(a, b *game.Game) bool {
	first, _ := a.Piece()
	second, _ := b.Piece()
	return first.Kind == second.Kind && a.Stats().Pieces == b.Stats().Pieces && a.CanHold() == b.CanHold() && *a.Board() == *b.Board()
}

func (t *thinker) begin(q *question) {
	ctx, cancel := context.WithCancel(context.Background())
	a, done := &answer{question: *q}, make(chan struct{})
	t.pending, t.cancel, t.done = a, cancel, done
	go func() {
		defer close(done)
		t.think(ctx, a)
	}()
}

func (t *thinker) finishes(patience time.Duration) bool {
	select {
	case <-t.done:
		return true
	default:
	}
	if patience == 0 {
		return false
	}
	select {
	case <-t.done:
		return true
	case <-time.After(patience):
		return false
	}
}

// stop drops the pending question, and waits until the player is free.
func (t *thinker) stop() {
	if t.pending != nil {
		t.cancel()
		<-t.done
		t.pending = nil
	}
}
