package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"tetris/internal/eval"
	"tetris/internal/train"
)

type trainCommand struct {
	Robot   string                `default:"survivor" help:"What to train for: survivor, scorer or fighter."`
	Out     string                `placeholder:"FILE" help:"The weights file to write; by default ROBOT.json."`
	Rounds  int                   `default:"1000" help:"How long to train: a round is 4096 positions."`
	Seed    uint64                `default:"0" help:"Decides the first weights and the games."`
	Aim     map[string]eval.Value `placeholder:"FIELD=N" mapsep:"," help:"Change fields of the weights file's aim; 1024 is 1.0."`
	Threads *int                  `placeholder:"N" help:"By default one for each core. The result is the same."`
	Force   bool                  `help:"Start afresh, over an existing weights file or checkpoint."`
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
	_, err := cmd.plan()
	return cmp.Or(err, within("--rounds", &cmd.Rounds, 1, maxRounds), within("--threads", cmd.Threads, 1, maxThreads))
}

func (cmd *trainCommand) plan() (train.Plan, error) {
	course, err := train.CourseFor(cmd.Robot)
	if err == nil {
		err = course.Aim.Set(cmd.Aim)
	}
	return train.Plan{Course: course, Seed: cmd.Seed, Rounds: cmd.Rounds}, err
}

// line returns the flags that decide the result, as a command.
func (cmd *trainCommand) line() string {
	words := []string{fmt.Sprintf("tetris train --robot %s --rounds %d --seed %d", strings.ToLower(cmd.Robot), cmd.Rounds, cmd.Seed)}
	for _, field := range slices.Sorted(maps.Keys(cmd.Aim)) {
		words = append(words, fmt.Sprintf("--aim %s=%d", field, cmd.Aim[field]))
	}
	return strings.Join(words, " ")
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
	plan, err := cmd.plan()
	if err != nil {
		return err
	}
	job := train.Job{Trainer: train.New(plan), File: cmp.Or(cmd.Out, strings.ToLower(cmd.Robot)+".json"), Command: cmd.line()}
	if !cmd.Force {
		if err := job.Resume(); errors.Is(err, os.ErrExist) || errors.Is(err, train.ErrCheckpoint) {
			return fmt.Errorf("%w: give another --out, or --force to start afresh", err)
		} else if err != nil {
			return err
		}
	}
	bar, start := c.progress("rounds", cmd.Rounds), time.Now()
	err = job.Run(ctx, given(cmd.Threads, runtime.NumCPU()), func() {
		bar.describe(fmt.Sprintf("miss %.3f", job.Miss))
		bar.set(job.Round)
	})
	if bar.close(); err != nil {
		return err
	}
	report := trainReport{job.File, job.Round, job.Miss, job.Round == cmd.Rounds, time.Since(start).Seconds()}
	text := fmt.Sprintf("Wrote %s after %d of %d rounds; its estimates miss by %.3f.", job.File, job.Round, cmd.Rounds, job.Miss)
	if !report.Finished {
		text += " The same command resumes."
		err = ctx.Err()
	}
	return errors.Join(err, cmd.print(c, report, text))
}
