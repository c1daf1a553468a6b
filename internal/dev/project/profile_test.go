package project

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tetris/game"
	"tetris/internal/library"
	"tetris/internal/practice"
	"tetris/internal/profile"
	"tetris/internal/profile/choices"
	"tetris/internal/review"
	"tetris/internal/store/disk"
	"tetris/internal/words"
)

func openCopy(t *testing.T, release string) func() *profile.Profile {
	t.Helper()
	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS(filepath.Join("testdata", "releases", release, "home"))); err != nil {
		t.Fatal(err)
	}
	return func() *profile.Profile {
		return profile.Open(disk.In(home))
	}
}

// It is checked as the release left it, and again once each file has been written anew.
func TestTheNamesProgressAndRoomOfRelease110OpenWhole(t *testing.T) {
	open := openCopy(t, "1.1.0")
	for round := range 2 {
		p := open()
		var reasons []string
		for _, card := range p.Record().Mistakes {
			if _, solves := card.Puzzle(); solves {
				reasons = append(reasons, words.Reason(review.Reason(card.Reason)))
			}
		}
		if want := []string{"Leaves a new hole.", "Leaves a deep gap unfilled.", "Leaves 3 new holes."}; !slices.Equal(reasons, want) {
			t.Errorf("the mistakes are %q", reasons)
		}
		if drill := p.Record().Drill; drill.Tried != 1+round || drill.Weakness["L3@1"] != 2 {
			t.Errorf("the drill is %+v", drill)
		}
		if c := p.Choices(); !slices.Equal(c.Listed(), []string{"Ann", "Bo"}) || c.Player() != "Bo" || !c.HintExplained || c.Duel[1] != "novice" {
			t.Errorf("the choices are %+v", c)
		}
		room, saved := p.Room(), p.Positions()[round]
		if queue := practice.Letters(practice.Kinds(room.Now.Queue)); queue != "TTJOSL" || len(room.Past) != 2 || len(room.Future) != 1 || len(room.Pages) != 4 {
			t.Errorf("the room has %s, %d steps back, %d on and %d pages", queue, len(room.Past), len(room.Future), len(room.Pages))
		}
		if saved.Name != "My opener" || !slices.Equal(saved.Position.Well.Text(), []string{"....T.....", "...TTT...."}) {
			t.Errorf("the saved position is %+v", saved)
		}
		if won, lost := p.Library.Games().Between("Bo", "", p.Choices().Key); won != 1 || lost != 0 {
			t.Errorf("Bo has won %d and lost %d against the other person", won, lost)
		}

		p.ChangeRecord(func(r *profile.Record) { r.Drill.Tried++ })
		p.Remember(func(c *choices.Choices) { c.ShowPlan = true })
		p.SavePosition(practice.Saved{Name: "New", Position: room.Now})
		room.Save()
		if err, news := p.Close(), p.News(); err != nil || news != nil {
			t.Fatal(err, news)
		}
	}
}

func TestAnUnfinishedGameOfEachReleaseCanBeContinued(t *testing.T) {
	for _, release := range []string{"1.0.0", "1.1.0"} {
		games := openCopy(t, release)().Library
		unfinished := games.Games().Where(func(e *library.Entry) bool { return e.CanContinue() })
		if len(unfinished) == 0 {
			t.Fatalf("%s has no unfinished game", release)
		}
		for _, e := range unfinished {
			recorded, err := games.Continue(e)
			if err != nil {
				t.Fatal(err)
			}
			for m := recorded.Match(); !m.Over(); m.Advance(recorded.Step) {
				m.Feed(recorded.Step, 0, game.Input{Action: game.Drop})
			}
			err = recorded.Close()
			if read, readErr := games.Read(e.Name); errors.Join(err, readErr) != nil || read.Damage != nil || read.Final() != *recorded.Match() {
				t.Errorf("%s, %s: it is another game: %v", release, e.Name, errors.Join(err, readErr))
			}
		}
	}
}
