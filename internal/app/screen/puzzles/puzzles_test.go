package puzzles

import (
	"reflect"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/internal/app/apptest"
	"tetris/internal/dev/replaytest"
	"tetris/internal/input"
	"tetris/internal/profile/choices"
	"tetris/internal/replay"
	"tetris/internal/review"
)

func TestASolvedPuzzleCountsAndOneThatWasShownDoesNot(t *testing.T) {
	u := apptest.New(t, t.TempDir(), New)
	s := u.Scene().(*screen)
	u.Await("Leave the well empty")
	actions, _ := s.puzzle.Actions()
	for _, a := range actions {
		u.Tap(u.Profile.Settings.Input.Bindings[input.Keyboard][input.ForAction(a)][0])
		u.Wait(12) // through any clear
	}
	u.Expect("Solved!")
	u.Tap(input.KeyEnter)
	u.Await("Leave the well empty")
	u.Tap("H")
	u.Await("PERFECT")
	u.Wait(game.Second)
	if solved := u.Profile.Record().Solved["perfect"]; solved != 1 || u.Shows("Solved!") {
		t.Errorf("%d are solved: %s", solved, u.Text())
	}
}

func TestAReviewedMistakeBecomesAPuzzleOfItsPlayer(t *testing.T) {
	u := apptest.New(t, t.TempDir(), New)
	u.Click("Your mistakes")
	u.Expect("None yet")
	stack, _ := board.Parse([]string{"####..###.", "####..###.", "#########."})
	recorder := replaytest.Start(t, replay.Header{Setup: game.Setup{Board: stack, Queue: "O0 I0"}})
	for _, a := range []game.Action{game.Left, game.Drop} {
		recorder.Match().Apply(recorder.Step, 0, game.Input{Action: a})
	}
	r := replaytest.Finish(t, recorder)
	report, _ := review.Game(t.Context(), r, func(review.Report) {})
	u.Profile.KeepMistakes(&r.Summary, &report)
	u.Click("Your mistakes")
	u.Tap(input.KeySpace)
	u.Expect("Solved!")
	u.Profile.Remember(func(c *choices.Choices) { c.Names, c.Present = []string{"Ann", "Bo"}, "Bo" })
	if cards := u.Profile.Record().Mistakes; len(cards) != 0 {
		t.Errorf("another player has %d cards", len(cards))
	}
}

func TestUndoTakesBackOneStepOfAPuzzle(t *testing.T) {
	u := apptest.New(t, t.TempDir(), New)
	s := u.Scene().(*screen)
	u.Await("Leave the well empty")
	u.Tap(input.KeyLeft, input.KeySpace)
	u.Wait(game.Second)
	before := s.game.Game().Position()
	u.Tap("C")
	u.Give(input.Frame{Held: []input.Button{"ControlLeft"}, Pressed: []input.Button{"Z"}})
	u.Wait(game.Second)
	if got := s.game.Game().Position(); !reflect.DeepEqual(got, before) {
		t.Errorf("undo after a hold gave\n%+v, want\n%+v", got, before)
	}
	u.Tap("U")
	if got := s.game.Game().Well(); *got != s.puzzle.Position.Well {
		t.Errorf("a second undo left %q", got.Text())
	}
}
