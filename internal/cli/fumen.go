package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"tetris/internal/practice/fumen"
	"tetris/internal/text/clean"
	"tetris/piece"
)

type fumenCommand struct {
	Read  fumenReadCommand  `cmd:"" help:"Show the pages of a fumen."`
	Write fumenWriteCommand `cmd:"" help:"Turn a recording into a fumen."`
}

type fumenReadCommand struct {
	Text string `arg:"" help:"A fumen or a link to one, of 1 MiB and 10,000 pages at most; or - for standard input."`
	format
}

// Help returns the examples that --help shows.
func (*fumenReadCommand) Help() string {
	return examples("tetris fumen read v115@vhAVQJ", "tetris fumen read - --json < opener.txt")
}

// textOf returns an argument, or the standard input that it stands for.
func textOf(ctx context.Context, c *console, argument string) (string, error) {
	if argument == "-" {
		return fumen.Text(interruptible(ctx, c.in))
	}
	return argument, nil
}

type pageReport struct {
	Board   []string `json:"board"`
	Comment string   `json:"comment"`
	*moveReport
}

// Run prints the pages.
func (cmd *fumenReadCommand) Run(ctx context.Context, c *console) error {
	text, err := textOf(ctx, c, cmd.Text)
	if err != nil {
		return err
	}
	pages, err := fumen.Read(text)
	for i := 0; i < len(pages) && err == nil; i++ {
		page := pages[i]
		report, heading := pageReport{Board: page.Well.Text(), Comment: page.Comment}, fmt.Sprintf("Page %d of %d", i+1, len(pages))
		if page.Piece.Kind != piece.None {
			report.moveReport, heading = new(reportMove(page.Piece)), fmt.Sprintf("%s, with its %v", heading, page.Piece.Kind)
			for _, at := range page.Piece.Cells() {
				page.Well.Set(int(at.X), int(at.Y), page.Piece.Kind, true)
			}
		}
		if page.Comment != "" {
			heading += ": " + clean.Line(page.Comment)
		}
		err = cmp.Or(cmd.print(c, report, strings.Join(append([]string{heading}, page.Well.Text()...), "\n")+"\n"), ctx.Err())
	}
	return err
}

type fumenWriteCommand struct {
	File string `arg:"" help:"A recording; or last, best, 2 or 3, as for replay."`
	From *int   `placeholder:"PIECE" help:"The first piece, counted from 1."`
	To   *int   `placeholder:"PIECE" help:"The last piece; by default the game's."`
	format
}

// Help returns the examples that --help shows.
func (*fumenWriteCommand) Help() string {
	return "There is a page for each piece of the first well, 9,999 at most, and then one with the last board.\n\n" +
		examples("tetris fumen write last", "tetris fumen write game.replay --from 20 --to 30")
}

type fumenReport struct {
	Fumen string `json:"fumen"`
	Pages int    `json:"pages"`
}

// Run prints the fumen.
func (cmd *fumenWriteCommand) Run(c *console) error {
	r, path, err := openGame(cmd.File)
	if err != nil {
		return err
	}
	pieces, first := r.Summary.Stats.Pieces, given(cmd.From, 1)
	if err := cmp.Or(within("--from", cmd.From, 1, pieces), within("--to", cmd.To, first, math.MaxInt32)); err != nil {
		return usageError{err}
	}
	pages, err := fumen.Recording(r, first, min(given(cmd.To, pieces), pieces))
	if err != nil {
		return fmt.Errorf("%w: choose some with --from and --to", err)
	}
	text := fumen.Write(pages)
	if len(text) > fumen.MaxBytes {
		return errors.New("the fumen would be too long to read again: choose fewer pieces with --from and --to")
	}
	return errors.Join(cmd.print(c, fumenReport{text, len(pages)}, text), damageOf(path, r))
}
