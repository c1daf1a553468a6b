package replays_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/apptest"
	"tetris/internal/app/screen"
	"tetris/internal/app/screen/replays"
	"tetris/internal/dev/replaytest"
	"tetris/internal/input"
	"tetris/internal/replay"
	"tetris/internal/store"
)

// open shows a library of, from the newest: an unfinished Sprint, the robot's Classic game, and two of the player's.
func open(t *testing.T) *apptest.User {
	u := apptest.New(t, t.TempDir(), func(a *app.App) app.Scene {
		for i, h := range []replay.Header{{}, {}, {Bots: replay.Labels{"dt20"}}, {Setup: game.Setup{Mode: game.Sprint}}} {
			recorded, err := a.Profile.Library.Start(h)
			if err != nil {
				t.Fatal(err)
			}
			replaytest.Play(t, recorded, 60-10*i)
			end := recorded.Finish
			if h.Setup.Mode == game.Sprint {
				end = recorded.Close
			}
			if err := errors.Join(end(), recorded.Close()); err != nil {
				t.Fatal(err)
			}
		}
		a.Push(screen.Title(a))
		return replays.New(a)
	})
	u.Await("4 games")
	return u
}

// step clicks on a filter's label, which gives it the focus, and steps it.
func step(u *apptest.User, filter string) {
	u.Click(filter)
	u.Tap(input.KeyRight)
}

func TestFiltersAndOrders(t *testing.T) {
	u := open(t)
	u.Expect("PIECES 30")
	step(u, "Sort")
	u.Expect("PIECES 60")
	step(u, "Mode")
	u.Expect("3 shown of 4 games")
	step(u, "Player")
	u.Expect("2 shown of 4 games")
	u.Click("Favourites only")
	u.Expect("No game fits")
}

func TestDeletingAsksAndSparesFavourites(t *testing.T) {
	u := open(t)
	u.Tap("Delete", input.KeyEnter) // Enter alone cancels.
	u.Tap(input.KeyDown, "F", "Delete")
	u.Expect("A favourite is never deleted")

	step(u, "Mode")
	u.Click("Delete all shown…")
	u.Click("Delete 2 games")
	u.Await("1 shown of 2 games")
	if games := u.Profile.Library.Games(); len(games) != 2 || games[0].Mode != game.Sprint || !games[1].Favourite {
		t.Errorf("what is left: %+v", games)
	}
}

func TestWatchingAndContinuing(t *testing.T) {
	u := open(t)
	u.Tap(input.KeyDown, input.KeyEnter)
	u.Await("of 40")
	u.Tap(input.KeyEscape, input.KeyUp)
	u.Click("Continue")
	u.Await("LINES LEFT")
	if games := u.Profile.Library.Games(); !games[0].InUse {
		t.Errorf("the game is not in play: %+v", games[0])
	}
}

func TestQuittingSeesADeletionThrough(t *testing.T) {
	u := open(t)
	u.Click("Delete all shown…")
	u.Click("Delete 4 games")
	u.Close()
	if left, _ := filepath.Glob(filepath.Join(u.Profile.Library.Place(), "*"+replay.Extension)); len(left) > 0 {
		t.Errorf("what is left: %q", left)
	}
}

func TestQuittingFreesAGameThatIsBeingOpened(t *testing.T) {
	u := open(t)
	u.Click("Continue")
	u.Close()
	if _, offered := u.Profile.Library.Games().Unfinished(); !offered {
		t.Error("the game is still locked")
	}
}

func TestAScanThatOutlastsTheAppWritesNothing(t *testing.T) {
	u := open(t)
	u.Close()
	if err := os.RemoveAll(u.Disk.Place(store.Key{Kind: store.Cache})); err != nil {
		t.Fatal(err)
	}
	games := u.Profile.Library.Games()
	if _, err := os.Stat(u.Disk.Place(store.Key{Kind: store.Cache})); err == nil || len(games) != 4 {
		t.Errorf("%d games, and of the cache folder: %v", len(games), err)
	}
}
