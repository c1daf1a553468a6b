package title

import (
	"strings"
	"testing"
	"testing/synctest"

	"tetris/game"
	"tetris/internal/app/apptest"
	"tetris/internal/input"
)

// open returns a user at the title, once it has read the library. It needs a synctest bubble.
func open(t *testing.T, folder string) *apptest.User {
	user := apptest.New(t, folder, New)
	synctest.Wait()
	user.Wait(2)
	return user
}

func TestEveryModeIsPresentedWhole(t *testing.T) {
	folder := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		user := open(t, folder)
		for _, mode := range game.Modes() {
			user.Expect(blurbs[mode].line)
			user.Expect(blurbs[mode].about)
			if g := blurbs[mode].picture(mode); g.Stats().Lines > 0 || g.Stats().Pieces != len(strings.Fields(blurbs[mode].pose))-1 {
				t.Errorf("the pose of %s gives %+v", mode, g.Stats())
			}
			user.Tap(input.KeyDown)
		}
	})
}

func TestTheOptionsReachTheGame(t *testing.T) {
	folder := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		user := open(t, folder)
		user.Click("Marathon")
		user.Click("Starting level")
		user.Tap(input.KeyLeft, input.KeyRight, input.KeyRight, input.KeyDown, input.KeyEnter)
		user.Click("Watch the robot")
		for _, text := range []string{"Marathon", "LEVEL 3", "Stays at this level", "Show its plan"} {
			user.Expect(text)
		}
	})
}

func TestAGameThatWasLeftIsOfferedAndOpensPaused(t *testing.T) {
	folder := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		user := open(t, folder)
		user.Tap(input.KeyEnter, input.KeySpace, input.KeySpace)
		user.Give(input.Frame{Closing: true})

		user = open(t, folder)
		user.Expect("Continue")
		user.Tap(input.KeyEnter)
		synctest.Wait()
		user.Wait(2)
		user.Expect("Paused")
		user.Expect("PIECES 2")
	})
}
