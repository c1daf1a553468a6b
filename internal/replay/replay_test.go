package replay

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tetris/game"
)

// disk is a file in memory that takes only so many bytes, if room is not nil.
type disk struct {
	bytes.Buffer
	room *int
}

var errFull = errors.New("disk full")

func (d *disk) Write(p []byte) (int, error) {
	if d.room != nil && d.Len()+len(p) > *d.room {
		n, _ := d.Buffer.Write(p[:*d.room-d.Len()])
		return n, errFull
	}
	return d.Buffer.Write(p)
}

func (*disk) Close() error { return nil }

func start(t rapid.TB, h Header) (*Recorder, *disk) {
	m, err := game.NewMatch(h.Setup)
	if err != nil {
		t.Fatal(err)
	}
	h.Started = time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	out := &disk{}
	r, err := NewRecorder(out, h, &m)
	if err != nil {
		t.Fatal(err)
	}
	return r, out
}

func mustParse(t rapid.TB, data []byte) *Recording {
	r, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	if r.Damage != nil {
		t.Fatal(r.Damage)
	}
	return r
}

// mash plays at random for some ticks, changing hands and flushing now and
// then. It returns the match as it stood after each tick, from none.
func mash(r *Recorder, seed uint64, ticks int) []game.Match {
	random, m := rand.New(rand.NewPCG(seed, 1)), r.Match()
	idle := 1 + random.IntN(40)
	history := []game.Match{*m}
	for len(history) <= ticks && !m.Over() {
		for random.IntN(idle+1) == 0 {
			input := game.Input{Action: game.Left + game.Action(random.IntN(8)), Repeat: random.IntN(3) == 0}
			m.Feed(r.Step, game.Seat(random.IntN(int(m.Seats()))), input)
		}
		switch random.IntN(100) {
		case 0:
			r.SetControl(0, Controller(random.IntN(2)))
		case 1, 2:
			_ = r.Flush()
		}
		if !m.Over() {
			m.Advance(r.Step)
			history = append(history, *m)
		}
	}
	return history
}

func anyGame(t *rapid.T) (*Recorder, *disk, []game.Match) {
	r, out := start(t, Header{Setup: game.Setup{
		Mode: rapid.SampledFrom(game.Modes()).Draw(t, "mode"), Seed: rapid.Uint64().Draw(t, "seed"),
	}})
	r.minLocks = 0
	return r, out, mash(r, rapid.Uint64().Draw(t, "play"), rapid.SampledFrom([]int{0, 7, 300, 1000, 2000, 10000}).Draw(t, "ticks"))
}

func TestAnyPlayReplaysToTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, out, _ := anyGame(t)
		if err := r.Finish(); err != nil {
			t.Fatal(err)
		}
		got := mustParse(t, out.Bytes())
		if got.Final() != *r.Match() || !reflect.DeepEqual(got.Summary, r.Summary()) || got.Summary.Ending != Finished {
			t.Fatalf("replayed %+v, played %+v", got.Summary, r.Summary())
		}
	})
}

func TestSeekingGivesWhatPlayingGave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, out, history := anyGame(t)
		_ = r.Close()
		recording := mustParse(t, out.Bytes())
		c := recording.Cursor()
		for range 10 {
			tick := rapid.IntRange(0, len(history)-1).Draw(t, "tick")
			want := history[tick]
			if game.Ticks(tick) == recording.Length() {
				want = *r.Match()
			}
			played := recording.Cursor()
			played.PlayTo(game.Ticks(tick), nil)
			c.Seek(game.Ticks(tick))
			if *c.Match() != want || *c != *played {
				t.Fatalf("seeking to tick %d gives another game", tick)
			}
		}
	})
}

func TestBranchStandsOnItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, out, history := anyGame(t)
		_ = r.Close()
		c := mustParse(t, out.Bytes()).Cursor()
		c.Seek(game.Ticks(rapid.IntRange(0, len(history)).Draw(t, "tick")))
		copied := &disk{}
		branch, err := c.Branch(copied)
		if err != nil || *branch.Match() != *c.Match() || branch.Control(0) != Person {
			t.Fatalf("the branch starts elsewhere (error %v)", err)
		}
		mash(branch, 1, 500)
		_ = branch.Close()
		if placed := locks(branch.Match()) > locks(c.Match()); placed != (copied.Len() > 0) {
			t.Fatalf("placed a piece: %v, but wrote %d bytes", placed, copied.Len())
		}
		got := mustParse(t, branch.Bytes())
		if got.Final() != *branch.Match() || got.Summary.Ranks() {
			t.Fatalf("the branch replays as %+v", got.Summary)
		}
	})
}

func TestResumeAppendsToAnyCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, out, _ := anyGame(t)
		_ = r.Close()
		_, body, _ := decodeHeader(out.Bytes())
		left := mustParse(t, out.Bytes()[:out.Len()-rapid.IntRange(0, out.Len()-body).Draw(t, "lost")])
		if !left.Summary.CanContinue() {
			return
		}
		out.Truncate(int(left.Size()))
		resumed := left.Resume(out)
		mash(resumed, 2, 400)
		_ = resumed.Finish()
		if got := mustParse(t, out.Bytes()); got.Final() != *resumed.Match() || !reflect.DeepEqual(got.Summary, resumed.Summary()) {
			t.Fatalf("replayed %+v, played %+v", got.Summary, resumed.Summary())
		}
	})
}
