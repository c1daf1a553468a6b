// Package train makes weights for a robot by self-play. Robot.LoadWeights
// reads the file that it writes.
//
// The weights depend on the Job's robot, seed, rounds and rewards alone: not on
// the number of threads, nor on being stopped and resumed.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tetris/board"
	"tetris/internal/fileio/userfile"
	"tetris/internal/text/names"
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

	// From names weights to start from in place of random ones, and Depth and Width
	// are those of the searches to learn from. Only the deep networks take them.
	From         string
	Depth, Width int
	// Rows is the height of the well that a small network learns in, if not its usual one.
	Rows int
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

type inTheWayError struct{ error }

func (inTheWayError) Is(target error) bool { return target == ErrInTheWay }

// Check reports what is wrong with the job's robot or rewards, if anything is.
func (j *Job) Check() error {
	_, err := j.plan()
	return err
}

const maxDepth, maxWidth = 6, 1000

// plan checks the job, and returns what starts it.
func (j *Job) plan() (start func() (training.Job, error), err error) {
	known := training.Names()
	i, err := names.Find("trainable robot", j.Robot, known)
	if err != nil {
		return nil, err
	}
	rewards := map[string]eval.Value{}
	for field, value := range j.Rewards {
		rewards[field] = eval.Value(value)
	}
	if course, deep := training.DeepCourseFor(known[i]); deep {
		if j.Rows != 0 {
			return nil, fmt.Errorf("%s is a deep network, which learns in the real well: leave the rows out", known[i])
		}
		course.Depth, course.Width = cmp.Or(j.Depth, course.Depth), cmp.Or(j.Width, course.Width)
		if min(course.Depth, course.Width) < 1 || course.Depth > maxDepth || course.Width > maxWidth {
			return nil, fmt.Errorf("the depth must be from 1 to %d, and the width from 1 to %d", maxDepth, maxWidth)
		}
		return func() (training.Job, error) { return j.startDeep(course) }, course.Rewards.Set(rewards)
	}
	if j.From != "" || j.Depth != 0 || j.Width != 0 {
		return nil, fmt.Errorf("%s is a small network, which has no depth or width and always starts from random weights", known[i])
	}
	if j.Rows != 0 && (j.Rows < eval.MinRows || j.Rows > board.Visible) {
		return nil, fmt.Errorf("a well of %d rows is out of range: it takes %d to %d", j.Rows, eval.MinRows, board.Visible)
	}
	course, err := training.CourseFor(j.Robot)
	course.Rows = cmp.Or(int8(j.Rows), course.Rows)
	return func() (training.Job, error) {
		return j.of(training.New(training.Plan{Course: course, Seed: j.Seed, Rounds: j.Rounds}), ""), nil
	}, cmp.Or(err, course.Aim.Set(rewards))
}

// of returns the job of a learner. Before is the commands that made the weights that it starts from.
func (j *Job) of(l training.Learner, before string) training.Job {
	return training.Job{Learner: l, File: j.File, Command: before + j.command()}
}

func (j *Job) startDeep(course training.DeepCourse) (job training.Job, _ error) {
	plan := training.DeepPlan{Course: course, Seed: j.Seed, Rounds: j.Rounds}
	if j.From == "" {
		return j.of(training.NewDeep(plan, nil), ""), nil
	}
	file, err := userfile.Open(j.From)
	if err != nil {
		return job, err
	}
	defer file.Close()
	network, err := eval.Read(file)
	if err != nil {
		return job, fmt.Errorf("%s: %w", j.From, err)
	}
	from, ok := network.(*eval.Deep)
	if !ok {
		return job, fmt.Errorf("%s holds a small network, and %s is a deep one", j.From, j.Robot)
	}
	return j.of(training.NewDeep(plan, from.DeepWeights), fmt.Sprintf("%s --out %s && ", from.Command, filepath.Base(j.From))), nil
}

// command returns the command line that gives the same weights.
func (j *Job) command() string {
	words := []string{fmt.Sprintf("tetris train --robot %s --rounds %d --seed %d", strings.ToLower(j.Robot), j.Rounds, j.Seed)}
	if j.Rows != 0 {
		words = append(words, fmt.Sprintf("--rows %d", j.Rows))
	}
	if j.Depth != 0 {
		words = append(words, fmt.Sprintf("--depth %d", j.Depth))
	}
	if j.Width != 0 {
		words = append(words, fmt.Sprintf("--width %d", j.Width))
	}
	if j.From != "" {
		words = append(words, "--from "+filepath.Base(j.From))
	}
	for _, field := range slices.Sorted(maps.Keys(j.Rewards)) {
		words = append(words, fmt.Sprintf("--aim %s=%d", field, j.Rewards[field]))
	}
	return strings.Join(words, " ")
}

// Run trains until the last round or ctx's end, and writes the weights as far
// as it got. The same job run again resumes. If watch is not nil, it is called
// after each round.
func (j *Job) Run(ctx context.Context, watch func(Progress)) (Progress, error) {
	start, err := j.plan()
	if err != nil {
		return Progress{}, err
	}
	job, err := start()
	if err != nil {
		return Progress{}, err
	}
	progress := func() Progress { return Progress{job.Status().Round, job.Status().Miss} }
	if !j.Force {
		err = job.Resume()
	}
	if errors.Is(err, os.ErrExist) || errors.Is(err, training.ErrCheckpoint) {
		err = inTheWayError{err}
	}
	if err != nil {
		return Progress{}, err
	}
	err = job.Run(ctx, max(j.Threads, 1), func() {
		if watch != nil {
			watch(progress())
		}
	})
	return progress(), err
}
