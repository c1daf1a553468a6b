package modes_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"tetris/game"
	"tetris/internal/app/apptest"
	"tetris/internal/app/screen"
	"tetris/internal/input"
	"tetris/internal/words/phrase"
)

func saved(t *testing.T, u *apptest.User) (names []string) {
	t.Helper()
	modes, problems := u.Profile.Modes.List()
	if problems != nil {
		t.Fatal(problems)
	}
	return phrase.Modes(modes)
}

func drop(u *apptest.User, name, text string) {
	u.Give(input.Frame{Dropped: fstest.MapFS{name: {Data: []byte(text)}}})
}

func TestAModeIsMadePlayedRankedChangedAndDeletedWithoutAFile(t *testing.T) {
	u := apptest.New(t, t.TempDir(), screen.Title)
	u.Click("More modes")
	u.Click("Make your own")
	u.Click("Lines to clear")
	u.Tap(input.KeyBackspace, input.KeyBackspace)
	u.Give(input.Frame{Typed: "0"})
	u.Tap(input.KeyEnter, input.KeyDown, input.KeyDown, input.KeyRight)
	u.Expect("Place 10 pieces. Score all you can.")
	u.Click("Save")
	u.Await("Yours")
	u.Click("Play")
	for !u.Shows("Play again") {
		u.Tap(input.KeySpace)
		u.Wait(game.Second + 1)
	}
	u.Await("This is your first result")
	u.Expect("MY MODE SCORE")
	u.Tap(input.KeyEscape)
	u.Await("1st " + phrase.Number(u.Profile.Library.Games()[0].Stats.Score))

	u.Click("Change")
	u.Click("Pieces")
	u.Click("Hold")
	u.Click("Save")
	u.Await("YOUR BEST")
	u.Await("There is no hold.")
	u.Await("1st –")
	if got := saved(t, u); !slices.Equal(got, []string{"My mode"}) {
		t.Errorf("after a change the modes are %q", got)
	}
	u.Click("Delete…")
	u.Click("Delete")
	u.Await("Change a copy")
	if got, games := saved(t, u), u.Profile.Library.Games(); got != nil || len(games) != 1 || games[0].Mode.Goal().Pieces != 10 {
		t.Errorf("after a deletion the modes are %q and the games %+v", got, games)
	}
}

func TestADroppedFileIsAddedAndReplacesNothing(t *testing.T) {
	u := apptest.New(t, t.TempDir(), screen.Title)
	for _, c := range [][3]string{
		{"Quick.TOML", "goal.lines = 5", "Quick is among"}, {"again.toml", "name = 'Quick'\ngoal.lines = 6", "Quick 2 is among"},
		{"bad.toml", "goal.line = 5", "the nearest is goal.lines"}, {"zen.toml", "name = 'ZEN'", "ZEN 2 is among"},
		{"up.toml", "name = '../../con'", "../../con is among"}, {"Quick.toml", "goal.lines = 5", "Clear 5 lines"},
	} {
		drop(u, c[0], c[1])
		u.Await(c[2])
		u.Wait(10 * game.Second)
	}
	if got := saved(t, u); !slices.Equal(got, []string{"../../con", "Quick", "Quick 2", "ZEN 2"}) {
		t.Errorf("the modes are %q", got)
	}
}

func TestTheEditorKeepsWhatItCannotSave(t *testing.T) {
	u := apptest.New(t, t.TempDir(), screen.Title)
	u.Click("More modes")
	u.Click("Make your own")
	u.Click("Well")
	u.Click("Refill")
	u.Expect("“Refill” needs a starting board.")
	u.Click("Refill")
	u.Click("Lock out")
	u.Disk.NoWrites.Store(true)
	u.Click("Save")
	u.Await("no space left")
	u.Tap(input.KeyEscape)
	u.Expect("Leave without saving?")
	u.Tap(input.KeyEnter)
	u.Disk.NoWrites.Store(false)
	u.Click("Save")
	u.Await("Yours")
	if modes, _ := u.Profile.Modes.List(); len(modes) != 1 || modes[0].Rules().LockOut {
		t.Errorf("saved %q", modes)
	}
}
