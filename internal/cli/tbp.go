package cli

import (
	"context"
	"errors"
	"time"

	"tetris/game"
	"tetris/internal/cli/version"
	"tetris/internal/tbp"
	"tetris/robot"
)

type tbpCommand struct {
	Think   time.Duration `default:"50ms" help:"How long to search after a position arrives."`
	Robot   string        `default:"fighter" placeholder:"NAME" help:"The robot that plays; fighter by default."`
	Weights string        `placeholder:"FILE" help:"Weights that 'tetris train' wrote."`
}

// Help returns the examples that --help shows.
func (*tbpCommand) Help() string {
	return "A frontend starts this command and talks to it on standard input and output.\n\n" +
		examples("tetris tbp", `tetris match fighter "tbp:tetris tbp --think 10ms --robot survivor"`)
}

// Validate checks the flags.
func (cmd *tbpCommand) Validate() error { return checkThink(cmd.Think) }

// Run answers a frontend until it quits.
func (cmd *tbpCommand) Run(ctx context.Context, c *console) error {
	r, err := robot.New(cmd.Robot)
	if err != nil {
		return usageError{err}
	}
	if err := loadWeights(r.LoadWeights, cmd.Weights); err != nil {
		return err
	}
	if err := warmUp(ctx, r); err != nil {
		return err
	}
	server := tbp.Server{Player: r, Name: "tetris " + r.Name(), Version: version.Number, Think: cmd.Think, Warn: c.warn}
	if err := server.Serve(ctx, interruptible(ctx, c.in), c.out); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil // A signal is as good a way to end a bot as a quit.
}

// warmUp makes the robot read its weights now, which would make its first move late.
func warmUp(ctx context.Context, r *robot.Robot) error {
	g, err := game.New(game.Setup{Mode: game.Versus})
	if err == nil {
		_, err = r.Moves(ctx, robot.See(&g))
	}
	return err
}
