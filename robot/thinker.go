package robot

import (
	"context"
	"time"

	"tetris/game"
)

// thinker asks a player for moves, at once or in the background.
type thinker struct {
	player     Player
	background bool
	// pending is the question that a goroutine is working on, if any.
	pending *answer
	cancel  context.CancelFunc
	done    chan struct{}
}

// answer is a player's moves, with the game that it was asked about.
type answer struct {
	game  game.Game
	moves []Move
	err   error
}

// ask returns the answer for the piece in play. In the background it starts
// the thinking, or waits for it as long as patience allows.
func (t *thinker) ask(g *game.Game, patience time.Duration) (*answer, bool) {
	if t.pending != nil && (!t.background || !samePiece(&t.pending.game, g)) {
		t.cancel()
		if t.background && !t.finishes(patience) {
			return nil, false
		}
		t.stop()
	}
	if !t.background {
		a := &answer{game: *g}
		a.moves, a.err = t.player.Moves(context.Background(), See(g))
		return a, true
	}
	if t.pending == nil {
		t.begin(g)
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

func (t *thinker) begin(g *game.Game) {
	ctx, cancel := context.WithCancel(context.Background())
	a, done := &answer{game: *g}, make(chan struct{})
	t.pending, t.cancel, t.done = a, cancel, done
	go func() {
		defer close(done)
		a.moves, a.err = t.player.Moves(ctx, See(&a.game))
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
