package lobby_test

import (
	"testing"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/apptest"
	"tetris/internal/app/screen"
	"tetris/internal/app/screen/lobby"
	"tetris/internal/input"
)

func open(a *app.App) app.Scene {
	screen.Title(a)
	return lobby.New(a)
}

func TestTheArrowsAreOnlyTriedUntilTabAndTheHandicapReachesTheMatch(t *testing.T) {
	u := apptest.New(t, t.TempDir(), open)
	u.Tap(input.KeyUp, input.KeyLeft, input.KeyRight, input.KeyRight)
	u.Expect("First to 2 wins")
	u.Tap(input.KeyTab, input.KeyRight, input.KeyUp, input.KeyEnter, "P", input.KeyEnter)
	u.Expect("FIRST TO 3")
	u.Wait(game.Second)
	u.Await("Handicap: hints")
}

func TestAClashIsPointedOut(t *testing.T) {
	u := apptest.New(t, t.TempDir(), open)
	u.Profile.Settings.Seats[1].Bindings.Rebind(input.HoldPiece, 0, "B")
	u.Wait(1)
	u.Expect("B is both Hold on the left and Hold on the right")
}
