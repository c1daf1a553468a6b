package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/replay/stats"
)

// RecordedGame writes a game into the library as it is played. Tell it of each
// step, Flush it every frame, and Close it in the end. Trouble with the disk
// loses nothing: call Save until it is Stored.
type RecordedGame struct {
	*replay.Recorder
	// Tallies cover the whole game, from before it was continued too.
	Tallies *stats.Tallies
	// Origin is the place in a replay that the game was played on from, if it was just now.
	Origin *replay.Cursor

	file file
	// offered is how many bytes the last Save had to write.
	offered        int
	trouble        error
	closed, stored bool
}

func (l *Library) record(r *replay.Recorder, tallies *stats.Tallies) *RecordedGame {
	return &RecordedGame{Recorder: r, Tallies: tallies, file: file{dir: l.dir, mode: r.Header().Setup.Mode}}
}

// Start begins a new game. It fails only for a bad setup.
func (l *Library) Start(h replay.Header) (*RecordedGame, error) {
	m, err := game.NewMatch(h.Setup)
	if err != nil {
		return nil, err
	}
	recorder, err := replay.NewRecorder(nil, h, &m)
	if err != nil {
		return nil, err
	}
	return l.record(recorder, stats.NewTallies()), nil
}

// Branch begins an unranked game from a place in a replay. It takes as long as
// verifying the replay up to there.
func (l *Library) Branch(at *replay.Cursor) (*RecordedGame, error) {
	if at.Match().Over() {
		return nil, errors.New("the game is over here: go back a little first")
	}
	recorder, err := at.Branch(nil)
	if err != nil {
		return nil, err
	}
	past, err := replay.Parse(recorder.Bytes())
	if err != nil {
		return nil, err
	}
	g := l.record(recorder, stats.Of(past))
	g.Origin = new(*at)
	return g, nil
}

// Continue takes up an unfinished game where it was left.
func (l *Library) Continue(e Entry) (*RecordedGame, error) {
	f := file{dir: l.dir, mode: e.Mode}
	if err := f.open(e.Path); err != nil {
		return nil, fmt.Errorf("cannot continue: %w", causeOf(err))
	}
	past, err := readUnfinished(&f)
	if err != nil {
		return nil, errors.Join(err, f.release())
	}
	return &RecordedGame{Recorder: past.Resume(nil), Tallies: stats.Of(past), file: f}, nil
}

// readUnfinished reads a recording afresh, now that nobody else can be writing
// it, and drops what a crash left after its last check.
func readUnfinished(f *file) (*replay.Recording, error) {
	past, err := replay.ReadFile(f.handle)
	switch {
	case err != nil:
		return nil, err
	case past.Damage != nil:
		return nil, past.Damage
	case !past.Summary.CanContinue():
		return nil, errors.New("that game has ended: it is among the replays")
	}
	return past, f.handle.Truncate(past.Size())
}

// Step records what has just happened to the match.
func (g *RecordedGame) Step(s game.Step) {
	g.Recorder.Step(s)
	g.Tallies[s.Seat].Step(g.Match(), s, g.Control(s.Seat))
}

// SetAutoplay records that a seat was handed to the robot, or taken back.
func (g *RecordedGame) SetAutoplay(seat game.Seat, on bool) {
	who := replay.Person
	if on {
		who = replay.Robot
	}
	g.SetControl(seat, who)
}

// Flush makes the game safe from a crash, but for its last half second. It is
// cheap enough for every frame. It returns Trouble, or else replay.ErrLimit.
func (g *RecordedGame) Flush() error {
	limit := g.Recorder.Flush()
	if len(g.Bytes()) != g.offered {
		_ = g.Save()
	}
	return cmp.Or(g.trouble, limit)
}

// Save brings the file up to date, whatever has happened to it, and returns Trouble.
func (g *RecordedGame) Save() error {
	if g.stored {
		return nil
	}
	var err error
	g.offered = len(g.Bytes())
	switch {
	case !g.WorthKeeping():
	case g.closed:
		err = g.file.settle(g.Bytes())
	default:
		err = g.file.save(g.Bytes())
	}
	g.trouble = nil
	if err != nil {
		g.trouble = fmt.Errorf("cannot save this game: %w (%s)", causeOf(err), g.file.dir)
	} else if g.closed {
		g.stored = true
		_ = g.file.release() // It has been synced.
	}
	return g.trouble
}

// Trouble returns why the file is behind, if it is.
func (g *RecordedGame) Trouble() error { return g.trouble }

// Finish ends the game where it stands. Its file is looked after until Close.
func (g *RecordedGame) Finish() error { return cmp.Or(g.Recorder.Finish(), g.Save()) }

// Close lets go of the file, once it is whole. A game that is not finished can be continued.
func (g *RecordedGame) Close() error {
	g.closed = true
	return cmp.Or(g.Recorder.Close(), g.Save())
}

// Closed reports whether Close was called.
func (g *RecordedGame) Closed() bool { return g.closed }

// Stored reports whether the game is closed and has nothing left to save.
func (g *RecordedGame) Stored() bool { return g.stored }

// Path returns the recording's file, or "" while there is none.
func (g *RecordedGame) Path() string { return g.file.path }

// causeOf drops a file's name from an error: on the screen the cause must come first.
func causeOf(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
