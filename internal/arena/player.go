package arena

import (
	"context"
	"time"

	"tetris/game"
	"tetris/internal/session/opponent"
	"tetris/internal/tbp"
	"tetris/internal/tbp/awake"
	"tetris/robot"
)

// contender is a player for the length of one game, as its pilot sees it.
type contender struct {
	player *opponent.Opponent
	// match ends when the match is interrupted.
	match  context.Context
	inTurn bool

	requests int
	thought  time.Duration
}

// Moves asks the player. In turn play a robot gets what a bot gets: the same
// time, and in Versus only what the protocol tells. A bot keeps its own clock.
func (c *contender) Moves(_ context.Context, p robot.Position) (moves []robot.Move, err error) {
	ctx := c.match
	if c.inTurn && !c.player.IsProgram() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.player.Think)
		defer cancel()
		if p.Mode == game.Versus { // The protocol cannot tell of other rules.
			p = tbp.Told(p)
		}
	}
	c.thought += awake.Measure(func() { moves, err = c.player.Moves(ctx, p) })
	c.requests++
	return moves, err
}
