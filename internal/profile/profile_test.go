package profile_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"

	"tetris/internal/library"
	"tetris/internal/practice"
	"tetris/internal/profile"
	"tetris/internal/profile/choices"
	"tetris/internal/replay"
	"tetris/internal/store"
	"tetris/internal/store/disk"
	"tetris/internal/store/storetest"
	"tetris/piece"
)

func open(s store.Store) *profile.Profile { return profile.Open(s) }

func flush(t *testing.T, p *profile.Profile) {
	t.Helper()
	if err := p.Flush(); err != nil {
		t.Fatal(err)
	}
}

func paint(p *profile.Profile, x int) {
	at := p.Room().Now
	at.Clear()
	at.Paint(x, 0, piece.T)
	p.Room().Go(at, "")
}

// painted lists the columns that paint was called with, as far as undo reaches.
func painted(p *profile.Profile) (columns []int) {
	for _, step := range p.Room().Steps() {
		if x := slices.Index(step.Well.Board()[:], 1); x >= 0 {
			columns = append(columns, x)
		}
	}
	return columns
}

func TestWhatCouldNotBeReadAtFirstIsAllKept(t *testing.T) {
	s := &storetest.Failing{Store: disk.In(t.TempDir())}
	p := open(s)
	p.Remember(func(c *choices.Choices) { c.Add("Ann") })
	p.ChangeRecord(func(r *profile.Record) { r.Solved["dig"] = 7 })
	p.SavePosition(practice.Saved{Name: "old", Position: p.Room().Now})
	paint(p, 1)
	flush(t, p)

	s.NoReads.Store(true)
	p = open(s)
	for step := range 2 {
		p.Remember(func(c *choices.Choices) { c.Puzzle = "dig" })
		p.ChangeRecord(func(r *profile.Record) { r.Solved["dig"]++ })
		p.SavePosition(practice.Saved{Name: "new", Position: p.Room().Now})
		paint(p, 2+step)
		if err := p.Flush(); (err != nil) != s.NoReads.Swap(false) {
			t.Fatalf("step %d: %v", step, err)
		}
	}
	paint(p, 4)
	flush(t, p)

	p = open(s)
	if p.Player() != "Ann" || p.Choices().Puzzle != "dig" || p.Record().Solved["dig"] != 9 || len(p.Positions()) != 3 || !slices.Equal(painted(p), []int{1, 2, 3, 4}) {
		t.Errorf("got %+v, %+v, %d positions and the room %v", p.Choices(), p.Record(), len(p.Positions()), painted(p))
	}
}

func TestTwoCopiesKeepBothRoomsAndOneCopyKeepsOnlyItsOwn(t *testing.T) {
	s := disk.In(t.TempDir())
	first, second := open(s), open(s)
	first.Room()
	second.Room()
	for x, p := range []*profile.Profile{first, second, first, second} {
		paint(p, x)
		flush(t, p)
	}
	next := open(s)
	if got := painted(next); !slices.Equal(slices.Compact(got), []int{0, 2, 1, 3}) {
		t.Errorf("undo reaches %v", got)
	}
	next.Room().Undo()
	paint(next, 9)
	flush(t, next)
	if got := painted(open(s)); slices.Contains(got, 3) {
		t.Errorf("a move that was taken back is in %v", got)
	}
}

func TestOneBadPositionCostsOnlyItself(t *testing.T) {
	folder := t.TempDir()
	s, key := disk.In(folder), store.Key{Kind: store.Data, Name: "positions.json"}
	p := open(s)
	for _, name := range []string{"a", "b", "c"} {
		p.SavePosition(practice.Saved{Name: name, Position: p.Room().Now})
	}
	flush(t, p)
	text, _ := s.Read(key, 1<<20)
	if err := s.Write(key, bytes.Replace(text, []byte(`"seed"`), []byte(`"queue": "X", "seed"`), 1)); err != nil {
		t.Fatal(err)
	}
	p = open(s)
	left := len(p.Positions())
	if aside, _ := filepath.Glob(filepath.Join(folder, "positions.json.damaged-*")); left != 2 || len(p.News()) != 1 || len(aside) != 1 {
		t.Errorf("%d positions are left, and %v are kept aside", left, aside)
	}
}

func TestProgressFollowsAPersonThroughANewNameAndARemoval(t *testing.T) {
	p := open(disk.In(t.TempDir()))
	for _, name := range []string{"Ann", "Bobb"} {
		p.Remember(func(c *choices.Choices) { c.Present = c.Add(name) })
		p.ChangeRecord(func(r *profile.Record) { r.Solved[name] = 1 })
	}
	p.Remember(func(c *choices.Choices) {
		c.Rename("Bobb", "Bob")
		c.Rename("Ann", "bobb") // It was Bob's, so it is refused.
		c.Rename("Ann", "Anna")
	})
	games := make(library.Games, 4)
	for i, name := range []string{"", "Ann", "Bobb", "Bob"} {
		games[i].Playable, games[i].Seats = true, []replay.SeatSummary{{Name: name}}
	}
	if own := p.OwnGames()(games); p.Player() != "Bob" || p.Record().Solved["Bobb"] != 1 || len(own) != 2 || own[0].Seats[0].Name != "Bobb" {
		t.Errorf("%s has %+v and %d games", p.Player(), p.Record(), len(own))
	}
	p.Remember(func(c *choices.Choices) { c.Remove("Bob") })
	if p.Player() != "Anna" || p.Record().Solved["Ann"] != 1 || len(p.OwnGames()(games)) != 2 {
		t.Errorf("%s has %+v", p.Player(), p.Record())
	}
	p.Remember(func(c *choices.Choices) { c.Present = c.Add("bob") })
	if p.Player() != "Bob" || p.Record().Solved["Bobb"] != 1 {
		t.Errorf("%s came back to %+v", p.Player(), p.Record())
	}
	flush(t, p)
}
