package training

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"tetris/board"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/roster"
)

func newJob(t *testing.T, file, robot string, rounds int) *Job {
	t.Helper()
	course, err := CourseFor(robot)
	if err != nil {
		t.Fatal(err)
	}
	return &Job{Learner: New(Plan{Course: course, Seed: 5, Rounds: rounds}), File: file}
}

// run trains until a round, as if Ctrl-C came then, and returns the weights file.
func run(t *testing.T, j *Job, threads, until int) string {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	err := errors.Join(j.Resume(), j.Run(ctx, threads, func() {
		if j.Status().Round == until {
			interrupt()
		}
	}))
	text, readErr := os.ReadFile(j.File)
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	return string(text)
}

func TestThreadsAndInterruptionsDoNotChangeTheWeights(t *testing.T) {
	whole, resumed := filepath.Join(t.TempDir(), "whole"), filepath.Join(t.TempDir(), "resumed")
	want := run(t, newJob(t, whole, roster.Fighter, 2), 1, 2)
	if halfway := run(t, newJob(t, resumed, roster.Fighter, 2), 3, 1); halfway == want {
		t.Error("the second round changed nothing")
	}
	second := newJob(t, resumed, roster.Fighter, 2)
	if got := run(t, second, 2, 2); got != want {
		t.Error("the resumed training gave other weights")
	}
	if _, err := os.Stat(second.checkpoint()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a finished training left its checkpoint: %v", err)
	}
	if err := newJob(t, whole, roster.Fighter, 2).Resume(); !errors.Is(err, os.ErrExist) {
		t.Errorf("finished weights would be overwritten: %v", err)
	}
}

func TestAForeignOrDamagedCheckpointIsRefused(t *testing.T) {
	j := newJob(t, filepath.Join(t.TempDir(), "weights"), roster.Scorer, 5)
	if err := j.saveCheckpoint(); err != nil {
		t.Fatal(err)
	}
	if err := newJob(t, j.File, roster.Scorer, 6).Resume(); !errors.Is(err, ErrCheckpoint) {
		t.Errorf("another plan: %v", err)
	}
	data, err := os.ReadFile(j.checkpoint())
	if err != nil {
		t.Fatal(err)
	}
	data[len(data)/2] ^= 1
	if err := errors.Join(os.WriteFile(j.checkpoint(), data, 0o600), j.Resume()); !errors.Is(err, ErrCheckpoint) {
		t.Errorf("a flipped bit: %v", err)
	}
}

func TestFittingTeachesThePlayingNetwork(t *testing.T) {
	trainer := newJob(t, "", roster.Survivor, 1000).Learner.(*Trainer)
	trainer.Round = warmUpRounds
	random, states := trainer.random(0), make([]eval.State, len(trainer.samples))
	worth := func(s *eval.State) eval.Value { return eval.One * eval.Value(s.Board[2].Top()-s.Board.Top()) }
	for i := range states {
		states[i].Ceiling = 10
		for x := range states[i].Board {
			states[i].Board[x] = 1<<random.IntN(6) - 1
		}
		trainer.samples[i].features.Describe(&states[i], false)
		trainer.samples[i].worth = worth(&states[i])
	}
	for range 15 {
		trainer.fit()
	}
	for i := range 100 {
		if got, want := trainer.net.Evaluate(&states[i]), worth(&states[i]); max(got-want, want-got) > eval.One/3 {
			t.Fatalf("%v is worth %d, want about %d", states[i].Board, got, want)
		}
	}
}

func TestSelfPlayValuesADeadBoardAtDeathAndAClearAtItsReward(t *testing.T) {
	course, err := CourseFor(roster.Scorer)
	if err != nil {
		t.Fatal(err)
	}
	p := player{course: &course, net: eval.NewNet(course.Aim, course.Rows, false), random: rand.New(rand.NewPCG(1, 2))}
	// Only the last column has room, and only for an I, which clears three rows there.
	s := eval.State{Ceiling: 4, Bag: piece.All, Board: board.Board{7, 15, 15, 15, 15, 15, 15, 15, 15, 0}}
	if got, _ := p.step(&s); got != (6*course.Aim.Death+course.Aim.Clears[3])/7 {
		t.Errorf("worth %d, want the mean of six deaths and a triple", got)
	}
}

func TestADeepTrainingDependsOnNeitherThreadsNorInterruptions(t *testing.T) {
	job := func(file string) *Job {
		course, _ := DeepCourseFor(roster.Versus)
		course.Depth, course.Width = 1, 1
		return &Job{Learner: NewDeep(DeepPlan{Course: course, Seed: 5, Rounds: 2}, nil), File: file}
	}
	whole, resumed := filepath.Join(t.TempDir(), "whole"), filepath.Join(t.TempDir(), "resumed")
	want := run(t, job(whole), 1, 2)
	if halfway := run(t, job(resumed), 3, 1); halfway == want {
		t.Error("the second round changed nothing")
	}
	if err := newJob(t, resumed, roster.Fighter, 2).Resume(); !errors.Is(err, ErrCheckpoint) {
		t.Errorf("a small network resumed from a deep one's checkpoint: %v", err)
	}
	if run(t, job(resumed), 2, 2) != want {
		t.Error("the resumed training gave other weights")
	}
}
