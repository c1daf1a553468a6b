package game

import "cmp"

// Seat numbers the wells of a match from 0.
type Seat uint8

// Match is the games that are played together: two in Versus, where both get
// the same pieces and attack each other, and otherwise one. Like a Game it is
// a plain value.
type Match struct {
	games [2]Game
	seats Seat
	sent  [2]outbox
	// fair says that inputs within a tick affect the opponent only at its end.
	fair bool
}

// Step is one thing that happened to a game: an input, or a tick if the
// input's action is NoAction.
type Step struct {
	Seat   Seat
	Input  Input
	Events Events
}

// NewMatch starts the games that a setup describes.
func NewMatch(s Setup) (Match, error) {
	if err := s.validate(); err != nil {
		return Match{seats: 1}, err
	}
	m := Match{seats: s.Seats(), fair: s.Revision != FirstSeatFirst}
	for seat := range m.seats {
		g, err := newGame(&s, seat)
		if err != nil {
			return m, err
		}
		m.games[seat], m.sent[seat].percent = g, cmp.Or(s.Handicaps[seat].AttackPercent, wholeAttack)
	}
	m.settle()
	return m, nil
}

// Seats returns the number of wells.
func (m *Match) Seats() Seat { return m.seats }

// Game returns a seat's game. Change it only through the match.
func (m *Match) Game(s Seat) *Game { return &m.games[s] }

// Over reports whether the games have ended. They end together.
func (m *Match) Over() bool { return m.games[0].Over() && (m.seats < 2 || m.games[1].Over()) }

// Advance plays one tick: all that each seat's source has for it, and then
// the tick itself. Both wells play all of that before either affects the
// other, so two top-outs in one tick are a draw. A seat without a source does
// nothing. If watch is not nil it is told of each step just after it happened.
func (m *Match) Advance(watch func(Step), sources ...Source) {
	for seat, source := range sources[:min(len(sources), int(m.seats))] {
		for source != nil && !m.games[seat].Over() {
			input, ok := source.Next(&m.games[seat])
			if !ok {
				break
			}
			m.Feed(watch, Seat(seat), input)
		}
	}
	m.tick(watch)
}

// Feed does one input as a part of the coming tick, as a source's are. The
// opponent is affected at the end of the next Advance.
func (m *Match) Feed(watch func(Step), seat Seat, input Input) Events {
	return m.play(watch, Step{Seat: seat, Input: input}, !m.fair)
}

// Apply does one input in play without time, where it affects the opponent at
// once. It tells watch as Advance does. For a seat that the match lacks it does nothing.
func (m *Match) Apply(watch func(Step), seat Seat, input Input) Events {
	return m.play(watch, Step{Seat: seat, Input: input}, true)
}

func (m *Match) play(watch func(Step), s Step, settles bool) Events {
	if s.Seat >= m.seats || m.games[s.Seat].Over() || s.Input.Action == NoAction {
		return 0
	}
	s.Events = m.games[s.Seat].Apply(s.Input.Action)
	m.send(s.Seat, s.Events)
	if settles {
		m.settle()
	}
	if watch != nil {
		watch(s)
	}
	return s.Events
}

func (m *Match) tick(watch func(Step)) {
	if m.Over() {
		return
	}
	var events [2]Events
	for seat := range m.seats {
		events[seat] = m.games[seat].Tick()
		m.send(seat, events[seat])
	}
	m.settle()
	for seat := Seat(0); watch != nil && seat < m.seats; seat++ {
		watch(Step{Seat: seat, Events: events[seat]})
	}
}

func (m *Match) send(seat Seat, events Events) {
	if m.seats > 1 && events.Has(Locked) {
		m.sent[seat].add(m.games[seat].lastLock.Sent)
	}
}

// settle gives each well its opponent's attacks, or the win.
func (m *Match) settle() {
	if m.seats < 2 {
		return
	}
	for seat := range m.seats {
		opponent := &m.games[1-seat]
		m.sent[seat].deliver(&opponent.garbage)
		if m.games[seat].Over() && !opponent.Over() {
			opponent.end(ReachedGoal)
		}
	}
}
