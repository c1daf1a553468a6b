package app_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/apptest"
	"tetris/internal/app/screen"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/settings"
	"tetris/internal/store/disk"
)

// spy is a scene that notes what happens to it.
type spy struct {
	app  *app.App
	name string
	log  *[]string
}

func (s *spy) note(event string) { *s.log = append(*s.log, s.name+" "+event) }

func (s *spy) Update() {
	if s.app.Controls.Held(input.Confirm) {
		s.note("confirmed")
		s.app.Push(&spy{s.app, s.name + "'s child", s.log})
	}
}

func (s *spy) Draw(u *ui.UI) { u.Header(s.name) }
func (s *spy) Resume()       { s.note("resumed") }
func (s *spy) Close()        { s.note("closed") }

func start(t *testing.T, folder string) (*apptest.User, *[]string) {
	log := new([]string)
	return apptest.New(t, folder, func(a *app.App) app.Scene { return &spy{a, "first", log} }), log
}

func TestAHeldKeyActsInOneSceneAndClosingClosesAll(t *testing.T) {
	user, log := start(t, t.TempDir())
	for range 5 {
		user.Give(input.Hold(input.KeyEnter))
	}
	user.Give(input.Frame{Closing: true})
	if want := []string{"first confirmed", "first's child closed", "first closed"}; !slices.Equal(*log, want) || !user.Done() {
		t.Errorf("got %q, want %q", *log, want)
	}
}

func TestTheKeySheetCoversASceneAndGivesItBack(t *testing.T) {
	user, log := start(t, t.TempDir())
	screen.Title(user.App)
	user.Tap("F1")
	user.Expect("first")
	user.Expect("Hard drop")
	user.Click("Gamepad")
	user.Expect("LB RB")
	user.Tap("F1")
	if !slices.Equal(*log, []string{"first resumed"}) || strings.Contains(user.Text(), "Hard drop") {
		t.Errorf("after %q the screen has: %s", *log, user.Text())
	}
}

func TestAQuestionGoesAheadOnlyWhenToldTo(t *testing.T) {
	user, _ := start(t, t.TempDir())
	done := 0
	for _, answer := range [][]input.Button{{input.KeyEnter}, {input.KeyEscape}, {input.KeyRight, input.KeyEnter}} {
		if done > 0 {
			t.Fatal("it went ahead when cancelled")
		}
		user.Ask(app.Question{Title: "Sure?", Verb: "Delete", Do: func() { done++ }})
		user.Wait(1)
		user.Tap(answer...)
	}
	if done != 1 {
		t.Errorf("it went ahead %d times", done)
	}
}

func TestMuteAndFullScreenAreRemembered(t *testing.T) {
	folder := t.TempDir()
	user, _ := start(t, folder)
	user.Tap("M", "F11")
	user.Expect("Sound off")
	if saved := settings.Load(disk.In(folder)); !saved.Muted || !saved.FullScreen {
		t.Errorf("saved %+v", saved.Settings)
	}
}

func TestEveryNoticeGetsItsTurn(t *testing.T) {
	user, _ := start(t, t.TempDir())
	for _, text := range []string{"one", "two", "two", "three", "four"} {
		user.Warn(errors.New(text))
	}
	user.Wait(1)
	user.Expect("Three Two One") // drawn from the bottom up
	user.Wait(2 * game.Second)
	user.Expect("first Four")
}

func TestAClickDismissesANotice(t *testing.T) {
	user, _ := start(t, t.TempDir())
	user.Say("Upper")
	user.Say("Lower")
	user.Wait(1)
	user.Click("Upper")
	if user.Shows("Upper") || !user.Shows("Lower") {
		t.Errorf("the screen shows: %s", user.Text())
	}
}
