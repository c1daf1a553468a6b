package robot

import (
	"context"
	"time"

	"tetris/game"
	"tetris/internal/task"
)

// planner asks a player for moves and plans their keys, at once or in the background.
type planner struct {
	player     Player
	router     router
	background bool
	// work is on the game in asked, while it runs.
	work  task.Task[*result]
	asked game.Game
	// stale says that the work was cancelled, and its result is of no use.
	stale bool
}

// request is a game as it stood, and how its keys are to be timed.
type request struct {
	game  game.Game
	tempo tempo
	// waited is the part of the wait for the first key that has already passed.
	waited game.Ticks
}

// result is a player's moves, and the plan for the best that was within reach.
type result struct {
	request
	moves   []Move
	plan    plan
	planned bool
	err     error
}

func (p *planner) think(ctx context.Context, req request) *result {
	r := &result{request: req}
	r.moves, r.err = p.player.Moves(ctx, See(&r.game))
	if r.err == nil && ctx.Err() == nil {
		r.plan, r.planned = p.router.first(&r.game, r.moves, r.tempo, r.waited)
	}
	return r
}

// ask returns the result for the piece in play. In the background it starts
// the work if need be, and waits for it no longer than the timeout.
func (p *planner) ask(req *request, timeout time.Duration) (*result, bool) {
	if !p.background {
		p.work.Stop()
		return p.think(context.Background(), *req), true
	}
	if p.work.Running() && (p.stale || !samePiece(&p.asked, &req.game)) {
		// The player serves one goroutine, so stale work must end before new work starts.
		p.work.Cancel()
		_, ended := p.work.TakeWithin(timeout)
		p.stale = !ended
		if p.stale {
			return nil, false
		}
	}
	if !p.work.Running() {
		own := *req
		p.asked, p.stale = own.game, false
		p.work = task.Start(func(ctx context.Context) *result { return p.think(ctx, own) })
	}
	return p.work.TakeWithin(timeout)
}

// samePiece reports whether two games differ at most in how far one piece has got.
func samePiece(a, b *game.Game) bool {
	first, _ := a.Piece()
	second, _ := b.Piece()
	return first.Kind == second.Kind && a.Stats().Pieces == b.Stats().Pieces && a.CanHold() == b.CanHold() && *a.Board() == *b.Board()
}
