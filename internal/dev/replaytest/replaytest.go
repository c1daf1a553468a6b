// Package replaytest makes recordings for the tests and benchmarks of the packages that read them.
package replaytest

import (
	"io"
	"testing"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/robot"
)

// Table is a match that is being recorded, such as a Recorder or a library.RecordedGame.
type Table interface {
	Match() *game.Match
	Step(game.Step)
}

type nowhere struct{ io.Writer }

func (nowhere) Close() error { return nil }

// Start begins a recording that stays in memory.
func Start(tb testing.TB, h replay.Header) *replay.Recorder {
	tb.Helper()
	m, err := game.NewMatch(h.Setup)
	if err != nil {
		tb.Fatal(err)
	}
	r, err := replay.NewRecorder(nowhere{io.Discard}, h, &m)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// Robot returns a built-in robot.
func Robot(tb testing.TB, name string) *robot.Robot {
	tb.Helper()
	r, err := robot.New(name)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// Play lets dt20, whose play never changes, press the keys of every seat at the
// fast pace until the first has locked so many pieces in all.
func Play(tb testing.TB, t Table, pieces int) {
	tb.Helper()
	m := t.Match()
	var sources []game.Source
	for seat := range m.Seats() {
		pilot := robot.NewPilot(Robot(tb, "dt20"), [...]robot.Pace{robot.Fast, robot.Calm}[seat])
		defer pilot.Close()
		sources = append(sources, pilot)
	}
	for !m.Over() && m.Game(0).Stats().Pieces < pieces {
		m.Advance(t.Step, sources...)
	}
}

// Finish ends a game and reads its recording back.
func Finish(tb testing.TB, r *replay.Recorder) *replay.Recording {
	tb.Helper()
	if err := r.Finish(); err != nil {
		tb.Fatal(err)
	}
	recording, err := replay.Parse(r.Bytes())
	if err != nil {
		tb.Fatal(err)
	}
	if recording.Damage != nil {
		tb.Fatal(recording.Damage)
	}
	return recording
}

// Game returns the recording of so many pieces of Play, as a person's.
func Game(tb testing.TB, setup game.Setup, pieces int) *replay.Recording {
	tb.Helper()
	r := Start(tb, replay.Header{Setup: setup})
	Play(tb, r, pieces)
	return Finish(tb, r)
}
