package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/stats"
)

// Live is a game in play that records itself into the library.
// Pass its Step method to the match, and Flush it every frame.
type Live struct {
	*replay.Recorder
	// Tally covers the whole game, from before it was continued too.
	Tally *stats.Tally
	file  *file
}

// Start begins a new game. It fails only for a bad setup: trouble with the
// disk comes from Flush, and the game plays on.
func (l *Library) Start(h replay.Header) (*Live, error) {
	m, err := game.NewMatch(h.Setup)
	if err != nil {
		return nil, err
	}
	out := &file{library: l, mode: h.Setup.Mode}
	recorder, err := replay.NewRecorder(out, h, &m)
	return &Live{recorder, &stats.Tally{}, out}, err
}

// Branch begins an unranked game from a place in a replay. It takes as long as
// verifying the replay up to there.
func (l *Library) Branch(at *replay.Cursor) (*Live, error) {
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
	return &Live{recorder, stats.Of(past), out}, nil
}

// Continue takes up an unfinished game where it was left.
func (l *Library) Continue(e Entry) (*Live, error) {
	lock, err := l.lock(e.Path)
	if err != nil {
		return nil, err
	}
	out := &file{library: l, path: e.Path, lock: lock}
	past, err := out.reopen()
	if err != nil {
		return nil, errors.Join(err, out.Close())
	}
	return &Live{past.Resume(out), stats.Of(past), out}, nil
}

// Step records what has just happened to the match.
func (l *Live) Step(s game.Step) {
	l.Recorder.Step(s)
	l.Tally.Step(l.Match(), s, l.Control(0))
}

// Finish ends the game where it stands and closes the file.
func (l *Live) Finish() error {
	err := l.Recorder.Finish()
	// Removing a lock's file lets two claim it, which is harmless only once nobody can play on.
	if summary := l.Summary(); err == nil && l.file.lock != nil && !summary.CanContinue() {
		_ = os.Remove(l.file.lock.Path())
	}
	return err
}

// Path returns the recording's file, or "" while there is none.
func (l *Live) Path() string { return l.file.path }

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
	if f.handle, err = replay.CreateFile(f.library.dir, f.mode, time.Now()); err != nil {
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
