package arena

import (
	"context"
	"fmt"
	"strings"
	"time"

	"tetris/internal/tbp"
	"tetris/robot"
)

// botPrefix starts the name of a player that is another program.
const botPrefix = "tbp:"

// Player is a built-in robot or a bot that speaks the Tetris Bot Protocol.
type Player struct {
	robot.Player
	Name string
	// Pace is how quickly it presses keys where time passes.
	Pace robot.Pace

	think time.Duration
	bot   *tbp.Bot
}

// NewPlayer returns the player of a name: a robot's, or "tbp:COMMAND". Think
// is a bot's time for each move, and a robot's where they place in turn. A
// bot's program starts at its first move. Call Close when done.
func NewPlayer(name string, think time.Duration) (*Player, error) {
	if prefix := name[:min(len(name), len(botPrefix))]; strings.EqualFold(prefix, botPrefix) {
		bot, err := tbp.NewBot(name[len(prefix):], think)
		if err != nil {
			return nil, err
		}
		return &Player{Player: bot, Name: name, Pace: robot.Fast, think: think, bot: bot}, nil
	}
	r, err := robot.New(name)
	if err != nil {
		return nil, fmt.Errorf("%w, or %sCOMMAND for a program", err, botPrefix)
	}
	return &Player{Player: r, Name: r.Name(), Pace: r.Pace(), think: think}, nil
}

// Close ends a bot's program.
func (p *Player) Close() {
	if p.bot != nil {
		p.bot.Close()
	}
}

// contender is a player for the length of one game, as its pilot sees it.
type contender struct {
	player *Player
	// match ends when the match is interrupted.
	match  context.Context
	inTurn bool

	questions int
	thought   time.Duration
}

// Moves asks the player. In turn play a robot gets what a bot gets: the same
// time, and only what the protocol tells. A bot keeps its own clock.
func (c *contender) Moves(_ context.Context, p robot.Position) ([]robot.Move, error) {
	ctx, asked := c.match, time.Now()
	if c.inTurn && c.player.bot == nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.player.think)
		defer cancel()
		p = tbp.Told(p)
	}
	moves, err := c.player.Moves(ctx, p)
	c.questions++
	c.thought += time.Since(asked)
	return moves, err
}
