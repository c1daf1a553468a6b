package cli

import (
	"context"
	"errors"
	"fmt"
	"math"

	"tetris/internal/replay/review"
	"tetris/internal/text/phrase"
)

type reviewCommand struct {
	File string `arg:"" help:"A recording; or last, best, 2 or 3, as for replay."`
	format
}

// Help returns the examples that --help shows.
func (*reviewCommand) Help() string {
	return "Lists the ten worst at most, in the order of play. A careless move on a tidy stack has a loss of about 1.\n\n" +
		examples("tetris review last", "tetris review --json game.replay")
}

type mistakeReport struct {
	Piece  int     `json:"piece"`
	Loss   float64 `json:"loss"`
	Reason string  `json:"reason"`
}

// Run prints the mistakes.
func (cmd *reviewCommand) Run(ctx context.Context, c *console) error {
	r, path, err := openGame(cmd.File)
	if err != nil {
		return err
	}
	bar := c.progress("Reviewing", r.Summary.Stats.Pieces)
	mistakes, err := review.Game(ctx, r, bar.set)
	bar.close()
	for _, m := range mistakes {
		line := fmt.Sprintf("piece %-5d %5s  loss %4.1f  %s", m.Piece, phrase.Clock(m.Arrival.Match().Game(0).Stats().Ticks), m.Loss, m.Reason)
		if err := cmd.print(c, mistakeReport{m.Piece, math.Round(m.Loss*100) / 100, m.Reason}, line); err != nil {
			return err
		}
	}
	if len(mistakes) == 0 && err == nil && !cmd.JSON {
		fmt.Fprintln(c.out, review.AllClear(&r.Summary))
	}
	return errors.Join(err, damageOf(path, r))
}
