// Package session is a game in play, without its picture: who has the keys,
// the countdown that leads into play, the turbo pace, hints and the recording.
package session

import (
	"time"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/store"
	"tetris/robot"
)

const (
	// Countdown is how long a game is held before a person plays on.
	Countdown = game.Second
	// turboShare is the part of a frame that the turbo pace may use.
	turboShare = 8 * time.Millisecond
)

// Cast is the players of a session. Each must be a value of its own.
type Cast struct {
	Person game.Source
	// Robot takes over from the person, and Adviser gives hints.
	Robot, Adviser robot.Player
	// Opponent has the second seat, if there is one.
	Opponent     robot.Player
	OpponentPace robot.Pace
}

// Session runs a match that is being recorded. The first seat is the person's.
type Session struct {
	live         *store.Live
	person       game.Source
	pilot, rival *robot.Pilot
	pace         robot.Pace
	hinter       hinter
	countdown    game.Ticks
}

// New takes up a game as it stands, in the hands of whoever had it last.
// End it with Finish or Close.
func New(live *store.Live, cast Cast, pace robot.Pace) *Session {
	s := &Session{live: live, person: cast.Person, pilot: newPilot(cast.Robot, pace), pace: pace, hinter: hinter{adviser: cast.Adviser}}
	if cast.Opponent != nil {
		s.rival = newPilot(cast.Opponent, cast.OpponentPace)
	}
	return s
}

func newPilot(player robot.Player, pace robot.Pace) *robot.Pilot {
	pilot := robot.NewPilot(player, pace)
	pilot.SetBackground(true)
	return pilot
}

// Game returns the first seat's game.
func (s *Session) Game() *game.Game { return s.live.Match().Game(0) }

// Autoplay reports whether the robot has the first seat.
func (s *Session) Autoplay() bool { return s.live.Control(0) == replay.Robot }

// SetAutoplay hands the game to the robot or back. The robot may have brought
// it to top speed, so the person gets a countdown.
func (s *Session) SetAutoplay(on bool) {
	who := replay.Person
	if on {
		who = replay.Robot
	}
	if on != s.Autoplay() {
		s.live.SetControl(0, who)
		s.LeadIn()
	}
}

// LeadIn holds the game for a countdown, unless the robot has it.
func (s *Session) LeadIn() {
	if s.countdown = Countdown; s.Autoplay() {
		s.countdown = 0
	}
}

// Countdown returns the ticks for which the game is still held.
func (s *Session) Countdown() game.Ticks { return s.countdown }

// Pace returns the robot's pace.
func (s *Session) Pace() robot.Pace { return s.pace }

// SetPace changes the robot's pace.
func (s *Session) SetPace(pace robot.Pace) {
	s.pace = pace
	s.pilot.SetPace(pace)
}

// Racing reports whether the game is running faster than the clock.
func (s *Session) Racing() bool { return s.Autoplay() && s.pace == robot.Turbo }

// Hinting reports whether hints are on.
func (s *Session) Hinting() bool { return s.hinter.on }

// SetHinting turns hints on or off. The first that is given leaves the game unranked.
func (s *Session) SetHinting(on bool) { s.hinter.on = on }

// Target returns the move that the robot is making, or the one that it advises.
func (s *Session) Target() (robot.Move, bool) {
	if s.Autoplay() {
		return s.pilot.Target()
	}
	return s.hinter.advice(s.Game())
}

// Forfeit returns why the opponent cannot play on, if it cannot.
func (s *Session) Forfeit() error {
	if s.rival == nil {
		return nil
	}
	return s.rival.Err()
}

// Winner returns the seat that has won a match of two, if one has.
func (s *Session) Winner() (seat game.Seat, decided bool) {
	for seat := range s.live.Match().Seats() {
		if s.rival != nil && s.live.Match().Game(seat).Outcome() == game.ReachedGoal {
			return seat, true
		}
	}
	return 0, s.Forfeit() != nil
}

// Over reports whether there is nothing left to play.
func (s *Session) Over() bool { return s.live.Match().Over() || s.Forfeit() != nil }

// Tick runs the game for a sixtieth of a second by the clock, and tells watch
// of each step. An error says that the recording is behind; the game goes on.
func (s *Session) Tick(watch func(game.Step)) error {
	record := func(step game.Step) {
		s.live.Step(step)
		watch(step)
	}
	switch {
	case s.Over():
	case s.countdown > 0:
		s.countdown--
	case s.Racing():
		s.race(record)
	default:
		s.advance(record)
	}
	if !s.Autoplay() {
		s.hinter.follow(s.Game())
		if _, given := s.Target(); given {
			s.live.MarkHint()
		}
	}
	return s.live.Flush()
}

func (s *Session) advance(watch func(game.Step)) {
	sources := [2]game.Source{s.person}
	if s.Autoplay() {
		sources[0] = s.pilot
	}
	if s.rival != nil {
		sources[1] = s.rival
	}
	s.live.Match().Advance(watch, sources[:]...)
}

// race lets ticks pass as quickly as the robots can think.
func (s *Session) race(watch func(game.Step)) {
	for began := time.Now(); time.Since(began) < turboShare && !s.Over(); {
		if s.pilot.Ready(s.Game()) && (s.rival == nil || s.rival.Ready(s.live.Match().Game(1))) {
			s.advance(watch)
		}
	}
}

// Finish ends the game where it stands.
func (s *Session) Finish() error {
	s.stopThinking()
	return s.live.Finish()
}

// Close leaves a game that is not finished so that it can be continued.
func (s *Session) Close() error {
	s.stopThinking()
	return s.live.Close()
}

func (s *Session) stopThinking() {
	s.pilot.Close()
	s.hinter.stop()
	if s.rival != nil {
		s.rival.Close()
	}
}
