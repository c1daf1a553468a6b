package cli

import (
	"context"
	"fmt"

	"tetris/internal/cli/sim"
	"tetris/internal/fileio/userfile"
)

type simCommand struct {
	File   string `arg:"" optional:"" help:"One JSON object a line; standard input if left out or -."`
	Record string `placeholder:"DIR" help:"Also write each game to this folder as a recording."`
	JSON   bool   `hidden:"" help:"Accepted for the sake of scripts: the answers are always JSON."`
}

// Help returns the examples that --help shows.
func (*simCommand) Help() string {
	return "Each line gives a game's mode, board, queue, seed, level and actions, and is answered by a line of JSON.\n\n" +
		examples(
			`echo '{"mode":"marathon","queue":"T I","actions":"cw left drop wait:60"}' | tetris sim`,
			"tetris sim games.jsonl --record games",
		)
}

// Run answers every line of the input.
func (s *simCommand) Run(ctx context.Context, c *console) error {
	in := c.in
	if s.File != "" && s.File != "-" {
		file, err := userfile.OpenStream(s.File)
		if err != nil {
			return fmt.Errorf("%w: name a file of JSON lines, or leave it out to read standard input", err)
		}
		defer file.Close()
		in = file
	}
	return sim.Run(interruptible(ctx, in), c.out, s.Record, findMode)
}
