// Package train makes weights for a robot by self-play. Robot.LoadWeights
// reads the file that it writes.
//
// The weights depend on the Job's robot, seed, rounds and rewards alone: not on
// the number of threads, nor on being stopped and resumed.
package train

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"tetris/robot/internal/eval"
	"tetris/robot/internal/training"
)

// Job describes a training.
type Job struct {
	// Robot names what to train for, such as survivor.
	Robot string
	// Rounds says how long to train.
	Rounds int
	Seed   uint64
	// Rewards changes fields of the weights file's "aim"; 1024 is 1.0.
	Rewards map[string]int32

	// File receives the weights. An unfinished job keeps a checkpoint beside it.
	File string
	// Force starts afresh, over existing weights or a checkpoint.
	Force bool
	// Threads is how many play at once; zero is one.
	Threads int
}

// Progress is how far a job has got.
type Progress struct {
	Round int
	// Miss is the root mean square of the latest round's errors.
	Miss float64
}

// ErrInTheWay matches the error for files that only Force would replace.
var ErrInTheWay = errors.New("a file is in the way")

type inTheWay struct{ error }

func (inTheWay) Is(target error) bool { return target == ErrInTheWay }

// Check reports what is wrong with the job's robot or rewards, if anything is.
func (j *Job) Check() error {
	_, err := j.plan()
	return err
}

func (j *Job) plan() (training.Plan, error) {
	course, err := training.CourseFor(j.Robot)
	if err != nil {
		return training.Plan{}, err
	}
	rewards := map[string]eval.Value{}
	for field, value := range j.Rewards {
		rewards[field] = eval.Value(value)
	}
	err = course.Aim.Set(rewards)
	return training.Plan{Course: course, Seed: j.Seed, Rounds: j.Rounds}, err
}

// command returns the command line that gives the same weights.
func (j *Job) command() string {
	words := []string{fmt.Sprintf("tetris train --robot %s --rounds %d --seed %d", strings.ToLower(j.Robot), j.Rounds, j.Seed)}
	for _, field := range slices.Sorted(maps.Keys(j.Rewards)) {
		words = append(words, fmt.Sprintf("--aim %s=%d", field, j.Rewards[field]))
	}
	return strings.Join(words, " ")
}

// Run trains until the last round or ctx's end, and writes the weights as far
// as it got. The same job run again resumes. If watch is not nil, it is called
// after each round.
func (j *Job) Run(ctx context.Context, watch func(Progress)) (Progress, error) {
	plan, err := j.plan()
	if err != nil {
		return Progress{}, err
	}
	job := training.Job{Trainer: training.New(plan), File: j.File, Command: j.command()}
	if !j.Force {
		err = job.Resume()
	}
	if errors.Is(err, os.ErrExist) || errors.Is(err, training.ErrCheckpoint) {
		err = inTheWay{err}
	}
	if err != nil {
		return Progress{}, err
	}
	err = job.Run(ctx, max(j.Threads, 1), func() {
		if watch != nil {
			watch(Progress{job.Round, job.Miss})
		}
	})
	return Progress{job.Round, job.Miss}, err
}
