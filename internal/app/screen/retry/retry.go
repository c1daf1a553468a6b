// Package retry is the screen on which the player places the piece of a mistake again.
package retry

import (
	"context"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/sandbox"
	"tetris/internal/input"
	"tetris/internal/review"
	"tetris/internal/task"
)

type screen struct {
	app      *app.App
	game     sandbox.Game
	mistakes []review.Mistake
	at       int
	// moved tells the replay behind this screen which mistake is on show.
	moved func(*review.Mistake)

	// steps holds all that has happened since the piece came into play.
	steps         []game.Step
	placed, shown bool
	judging       task.Task[judgement]
	judgement     *judgement
	// focusDue says that the buttons have just come up.
	focusDue bool
}

type judgement struct {
	verdict review.Verdict
	reason  review.Reason
}

// New returns the screen at one of a seat's mistakes.
func New(a *app.App, mistakes []review.Mistake, at int, moved func(*review.Mistake)) app.Scene {
	s := &screen{app: a, mistakes: mistakes, at: at, moved: moved}
	s.game = sandbox.Game{App: a, Watch: s.watch}
	s.again()
	return s
}

func (s *screen) mistake() *review.Mistake { return &s.mistakes[s.at] }

func (s *screen) again() {
	s.judging.Stop()
	s.steps, s.placed, s.shown, s.judgement = nil, false, false, nil
	s.game.Start(*s.mistake().Arrival.Match(), s.mistake().Seat)
	s.game.SetMenu(false)
	s.game.LeadIn()
}

func (s *screen) show() {
	s.again()
	s.shown = true
	s.game.Show(s.mistake().Better.Line[:1])
}

func (s *screen) next() {
	s.at = (s.at + 1) % len(s.mistakes)
	s.moved(s.mistake())
	s.again()
}

func (s *screen) watch(step game.Step) {
	s.steps = append(s.steps, step)
	if step.Seat != s.mistake().Seat || s.placed {
		return
	}
	if step.Events.Has(game.Locked) {
		m, play := s.mistake(), review.LastPlay(s.game.Game(), s.game.HasHeld())
		s.placed = true
		s.judging = task.Start(func(ctx context.Context) (j judgement) {
			j.verdict, j.reason = m.Retry(ctx, play)
			return j
		})
	}
}

// playOn starts a game from the position, and makes in it the steps that were made here.
func (s *screen) playOn() {
	recorded, err := s.app.Profile.Library.Branch(&s.mistake().Arrival)
	s.app.Warn(err)
	if err != nil {
		return
	}
	for _, step := range s.steps {
		switch {
		case step.Input.Action != game.NoAction:
			recorded.Match().Feed(recorded.Step, step.Seat, step.Input)
		case step.Seat == 0:
			recorded.Match().Advance(recorded.Step)
		}
	}
	s.app.Replace(s.app.Screens.Play(recorded))
}

func (s *screen) Close() {
	s.judging.Stop()
	s.game.Close()
}

func (s *screen) Update() {
	if j, done := s.judging.Take(); done {
		s.judgement, s.focusDue = &j, true
		s.game.SetMenu(true)
	}
	switch c := s.app.Controls; {
	case c.TakeShortcutInPlay() == input.Undo:
		s.again()
	case s.game.Steer():
	case c.Pressed(input.Restart), c.Pressed(input.TakeBack), s.judgement != nil && !s.game.Menu:
		s.again()
	case c.Pressed(input.Hint):
		s.show()
	case s.placed && c.Pressed(input.NextMistake):
		s.next()
	case !s.placed && s.game.Game().Over():
		s.game.SetMenu(true)
	}
	s.game.Tick(!s.placed)
}
