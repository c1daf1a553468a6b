package cli

import (
	"context"
	"fmt"

	"tetris/internal/replay/library"
	"tetris/internal/text/phrase"
)

type verifyCommand struct {
	Files []string `arg:"" name:"file" help:"The recordings to check."`
	format
}

// Help returns the examples that --help shows.
func (*verifyCommand) Help() string {
	return "A recording that was cut short is ok up to its last whole piece. One that was altered is not.\n\n" +
		examples("tetris verify game.replay", "tetris verify --json games/*.replay")
}

// Run checks every file, and fails if any is bad.
func (cmd *verifyCommand) Run(ctx context.Context, c *console) error {
	var verdict error
	for _, path := range cmd.Files {
		if err := ctx.Err(); err != nil {
			return err
		}
		e := library.Verify(path)
		if e.Problem != "" {
			c.warn(fmt.Errorf("%s: %s", path, e.Problem))
			verdict = errAlreadySaid
			if !cmd.JSON {
				continue
			}
		}
		line := fmt.Sprintf("%s: ok: %s, %s, %s, %s%s", path, e.Mode, e.Headline(),
			phrase.Count(e.Stats.Pieces, "piece"), phrase.Clock(e.Stats.Ticks), aside(e.Remark()))
		if err := cmd.print(c, reportOf(&e), line); err != nil {
			return err
		}
	}
	return verdict
}
