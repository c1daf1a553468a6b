package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/replay/stats"
)

// RecordedGame writes a game into the library as it is played. Tell it of each
// step, and Flush it every frame.
type RecordedGame struct {
	*replay.Recorder
	// Tally covers the whole game, from before it was continued too.
	Tally *stats.Tally
	file  *file
}

// Start begins a new game. It fails only for a bad setup: trouble with the
// disk comes from Flush, and the game plays on.
func (l *Library) Start(h replay.Header) (*RecordedGame, error) {
	m, err := game.NewMatch(h.Setup)
	if err != nil {
		return nil, err
	}
	out := &file{library: l, mode: h.Setup.Mode}
	recorder, err := replay.NewRecorder(out, h, &m)
	return &RecordedGame{recorder, &stats.Tally{}, out}, err
}

// Branch begins an unranked game from a place in a replay. It takes as long as
// verifying the replay up to there.
func (l *Library) Branch(at *replay.Cursor) (*RecordedGame, error) {
	if at.Match().Over() {
		return nil, errors.New("the game is over here: go back a little first")
	}
	out := &file{library: l, mode: at.Match().Game(0).Mode()}
	recorder, err := at.Branch(out)
	if err != nil {
		return nil, err
	}
	past, err := replay.Parse(recorder.Bytes())
	if err != nil {
		return nil, err
	}
	return &RecordedGame{recorder, stats.Of(past), out}, nil
}

// Continue takes up an unfinished game where it was left.
func (l *Library) Continue(e Entry) (*RecordedGame, error) {
	lock, err := l.lock(e.Path)
	if err != nil {
		return nil, err
	}
	out := &file{library: l, path: e.Path, lock: lock}
	past, err := out.reopen()
	if err != nil {
		return nil, errors.Join(err, out.Close())
	}
	return &RecordedGame{past.Resume(out), stats.Of(past), out}, nil
}

// Step records what has just happened to the match.
func (g *RecordedGame) Step(s game.Step) {
	g.Recorder.Step(s)
	g.Tally.Step(g.Match(), s, g.Control(0))
}

// SetAutoplay records that a seat was handed to the robot, or taken back.
func (g *RecordedGame) SetAutoplay(seat game.Seat, on bool) {
	who := replay.Person
	if on {
		who = replay.Robot
	}
	g.SetControl(seat, who)
}

// Finish ends the game where it stands and closes the file.
func (g *RecordedGame) Finish() error {
	err := g.Recorder.Finish()
	// Removing a lock's file lets two claim it, which is harmless only once nobody can play on.
	if summary := g.Summary(); err == nil && g.file.lock != nil && !summary.CanContinue() {
		_ = os.Remove(g.file.lock.Path())
	}
	return err
}

// Path returns the recording's file, or "" while there is none.
func (g *RecordedGame) Path() string { return g.file.path }

// file is a locked recording that comes into being with its first write.
type file struct {
	library *Library
	mode    game.Mode
	path    string
	handle  *os.File
	lock    *flock.Flock
}

func (f *file) Write(p []byte) (n int, err error) {
	if f.handle == nil {
		err = f.create()
	}
	if err == nil {
		n, err = f.handle.Write(p)
	}
	return n, f.explain(err)
}

func (f *file) create() (err error) {
	f.handle, err = replay.CreateFile(f.library.dir, f.mode, time.Now())
	if err != nil {
		return err
	}
	f.path = f.handle.Name()
	// A disk without locks still takes the recording. Nothing can continue it
	// meanwhile, for that needs the lock too.
	f.lock, _ = f.library.lock(f.path)
	return nil
}

// reopen reads the recording afresh, now that nobody else can be writing it,
// and drops what a crash left after its last check.
func (f *file) reopen() (*replay.Recording, error) {
	past, err := replay.Open(f.path)
	switch {
	case err != nil:
		return nil, err
	case past.Damage != nil:
		return nil, past.Damage
	case !past.Summary.CanContinue():
		return nil, errors.New("that game has ended: it is among the replays")
	}
	if err := os.Truncate(f.path, past.Size()); err != nil {
		return nil, f.explain(err)
	}
	f.handle, err = os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0)
	return past, f.explain(err)
}

func (f *file) Close() (err error) {
	if f.handle != nil {
		err = errors.Join(f.handle.Sync(), f.handle.Close())
	}
	if f.lock != nil {
		err = errors.Join(err, f.lock.Close())
	}
	return f.explain(err)
}

// explain words an error for the screen, where the cause must come first.
func (f *file) explain(err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot save this game: %w (%s)", err, f.library.dir)
}
