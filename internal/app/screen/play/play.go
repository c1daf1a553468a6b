// Package play is the screens of a game in play: the game itself, its pause
// menu and its results.
package play

import (
	"cmp"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/input"
	"tetris/internal/picture/view"
	"tetris/internal/replay/library"
	"tetris/internal/session"
	"tetris/internal/session/opponent"
	"tetris/internal/sound"
	"tetris/internal/task"
	"tetris/robot"
)

const (
	// restartHold is how long the restart key must be held.
	restartHold = game.Second / 2
	// lastLook is how long a finished game stays up. Keys that were still being
	// pressed for it must not choose anything on the next screen.
	lastLook = 5 * game.Second / 4
	// counts is the number of steps in a countdown.
	counts = 3
)

// scene is the game's own screen.
type scene struct {
	app      *app.App
	plan     Plan
	recorded *library.RecordedGame
	session  *session.Session
	// seat is the one that the side panels speak of.
	seat  *session.Seat
	rival *opponent.Opponent // nil in a game alone

	// history brings the earlier games, for the standing.
	history  task.Task[library.Games]
	standing standing

	effects     [2]view.Effects
	keypad      view.Keypad
	speedometer speedometer

	opensPaused bool
	// trouble is why the recording is behind, if it is.
	trouble   error
	sinceOver game.Ticks
}

func (s *scene) Update() {
	s.takeHistory()
	for seat := range s.effects {
		s.effects[seat].Tick()
	}
	s.keypad.Tick()

	controls := s.app.Controls
	switch {
	case controls.HeldFor(input.Restart) == restartHold:
		s.restart()
	case s.session.Over():
		s.linger()
	case s.opensPaused, controls.Pressed(input.Pause), controls.Interrupted() && s.session.Attended():
		s.pause()
	default:
		s.obeyKeys()
		s.run()
	}
}

func (s *scene) takeHistory() {
	if games, ok := s.history.Take(); ok {
		s.standing = standingIn(games, s.recorded)
	}
}

// Resume leads back into the game after a menu.
func (s *scene) Resume() { s.session.LeadIn() }

// Close saves the game.
func (s *scene) Close() {
	s.session.Close()
	s.report(cmp.Or(s.recorded.Close(), s.trouble)) // The results still speak of the trouble.
	if s.rival != nil {
		s.rival.Close()
	}
}

func (s *scene) obeyKeys() {
	controls := s.seat.Controls()
	switch {
	case controls.Pressed(input.Autoplay), s.seat.Autoplay() && controls.TakesOver():
		s.swap()
	case controls.Pressed(input.Hint):
		s.seat.SetHinting(!s.seat.Hinting())
	case controls.Pressed(input.PaceUp):
		s.setPace(min(s.seat.Pace()+1, robot.Turbo))
	case controls.Pressed(input.PaceDown):
		s.setPace(max(s.seat.Pace(), robot.Fast) - 1)
	}
}

func (s *scene) swap() {
	s.seat.SetAutoplay(!s.seat.Autoplay())
	s.speedometer = speedometer{}
	s.app.Controls.Swallow()
	s.app.Sound.Play(sound.Swap)
}

func (s *scene) setPace(pace robot.Pace) {
	s.plan.Pace, s.speedometer = pace, speedometer{}
	s.seat.SetPace(pace)
}

func (s *scene) run() {
	before := s.session.Countdown()
	s.session.Tick()
	s.report(s.recorded.Flush())
	switch now := s.session.Countdown(); {
	case before > 0 && now == 0:
		s.app.Sound.Play(sound.Go)
	case before > 0 && before%(session.Countdown/counts) == 0:
		s.app.Sound.Play(sound.Count)
	}
	s.app.Sound.SetMusic(!s.session.Turbo() && !s.session.Over())
	s.speedometer.tick(s.seat.Game().Stats().Pieces)
	if s.session.Over() {
		s.settle()
	}
}

// watch passes a step on to the eyes and ears. At the turbo pace it would be a strobe and a buzz.
func (s *scene) watch(step game.Step) {
	if step.Seat == 0 && step.Input.Action != game.NoAction {
		s.keypad.Press(step.Input.Action)
	}
	if s.session.Turbo() {
		return
	}
	g := s.session.Match().Game(step.Seat)
	s.effects[step.Seat].Watch(g, step)
	switch {
	case step.Seat == 0:
		s.app.Sound.Hear(g, step)
	case step.Events.Has(game.Ended):
		s.app.Sound.Hear(s.seat.Game(), game.Step{Events: game.Ended})
	}
}

// report says once that the recording has run into trouble.
func (s *scene) report(trouble error) {
	if s.trouble == nil {
		s.app.Warn(trouble)
	}
	s.trouble = trouble
}

func (s *scene) pause() {
	s.opensPaused = false
	s.app.Push(&pauseMenu{game: s})
}

// finish ends the game where it stands.
func (s *scene) finish() error {
	s.session.Close()
	return s.recorded.Finish()
}

func (s *scene) restart() {
	s.report(s.finish())
	s.again()
}

// settle books a game that has just come to its end.
func (s *scene) settle() {
	s.report(s.finish())
	if winner, decided := s.session.Winner(); decided {
		s.plan.wins[winner]++
	}
}

func (s *scene) linger() {
	s.sinceOver++
	if s.sinceOver >= lastLook {
		s.app.Replace(newResults(s))
	}
}

// end finishes the game where it stands, and shows its results.
func (s *scene) end() {
	s.report(s.finish())
	s.app.Replace(newResults(s))
}
