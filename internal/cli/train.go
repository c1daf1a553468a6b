package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"tetris/robot/train"
)

type trainCommand struct {
	Robot   string           `default:"survivor" help:"What to train for: survivor, scorer or fighter, or a deep network: versus, league, attack, points, marathon, dig or clearer."`
	Out     string           `placeholder:"FILE" help:"The weights file to write; by default ROBOT.json."`
	Rounds  int              `default:"1000" help:"How long to train: a round is 4096 positions."`
	Seed    uint64           `default:"0" help:"Decides the first weights and the games."`
	Aim     map[string]int32 `placeholder:"FIELD=N" mapsep:"," help:"Change fields of the weights file's aim; 1024 is 1.0."`
	From    string           `placeholder:"FILE" help:"A deep network to start from, in place of random weights."`
	Rows    int              `placeholder:"N" help:"The height of the well that a small network learns in."`
	Depth   int              `placeholder:"N" help:"The pieces in each search that a deep network learns from; 3 by default."`
	Width   int              `placeholder:"N" help:"The positions that such a search plays each piece from; 4 by default."`
	Threads *int             `placeholder:"N" help:"By default one for each core. The result is the same."`
	Force   bool             `help:"Start afresh, over an existing weights file or checkpoint."`
	format
}

// Help returns the examples that --help shows.
func (*trainCommand) Help() string {
	return "Trains a robot by self-play. After Ctrl-C or a crash, the same command resumes from FILE.checkpoint.\n\n" + examples(
		"tetris train --robot survivor --rounds 300 --out mine.json",
		"tetris bench --mode research --height 10 --depth 1 --weights mine.json",
		"tetris train --robot scorer --aim single=-1024,double=-1024",
	)
}

const maxRounds = 10_000_000

// Validate checks the flags.
func (cmd *trainCommand) Validate() error {
	return cmp.Or(cmd.job().Check(), within("--rounds", &cmd.Rounds, 1, maxRounds), within("--threads", cmd.Threads, 1, maxThreads))
}

func (cmd *trainCommand) job() *train.Job {
	return &train.Job{
		Robot: cmd.Robot, Rounds: cmd.Rounds, Seed: cmd.Seed, Rewards: cmd.Aim, From: cmd.From, Rows: cmd.Rows, Depth: cmd.Depth, Width: cmd.Width,
		File: cmp.Or(cmd.Out, strings.ToLower(cmd.Robot)+".json"), Force: cmd.Force, Threads: given(cmd.Threads, runtime.NumCPU()),
	}
}

type trainReport struct {
	File   string `json:"file"`
	Rounds int    `json:"rounds"`
	// Miss is the root mean square of the last round's errors.
	Miss     float64 `json:"miss"`
	Finished bool    `json:"finished"`
	Seconds  float64 `json:"seconds"`
}

// Run trains, and writes the weights as far as it got.
func (cmd *trainCommand) Run(ctx context.Context, c *console) error {
	job, bar, start := cmd.job(), c.progress("rounds", cmd.Rounds), time.Now()
	reached, err := job.Run(ctx, func(p train.Progress) {
		bar.describe(fmt.Sprintf("miss %.3f", p.Miss))
		bar.set(p.Round)
	})
	bar.close()
	if errors.Is(err, train.ErrInTheWay) {
		return fmt.Errorf("%w: give another --out, or --force to start afresh", err)
	} else if err != nil {
		return err
	}
	report := trainReport{job.File, reached.Round, reached.Miss, reached.Round == cmd.Rounds, time.Since(start).Seconds()}
	text := fmt.Sprintf("Wrote %s after %d of %d rounds; its estimates miss by %.3f.", job.File, reached.Round, cmd.Rounds, reached.Miss)
	if !report.Finished {
		text += " The same command resumes."
		err = ctx.Err()
	}
	return errors.Join(err, cmd.print(c, report, text))
}
