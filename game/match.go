package game

// Seat numbers the wells of a match from 0.
type Seat uint8

// Match is the games that are played together: two in Versus, where both get
// the same pieces and attack each other, and otherwise one. Like a Game it is
// a plain value.
type Match struct {
	games [2]Game
	seats Seat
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
	g, err := New(s)
	if err == nil && s.Mode.Rules().Seats > 1 && !s.Alone {
		return Match{games: [2]Game{g, g}, seats: 2}, err
	}
	return Match{games: [2]Game{g}, seats: 1}, err
}

// Seats returns the number of wells.
func (m *Match) Seats() Seat { return m.seats }

// Game returns a seat's game. Change it only through the match.
func (m *Match) Game(s Seat) *Game { return &m.games[s] }

// Over reports whether the games have ended. They end together.
func (m *Match) Over() bool { return m.games[0].Over() }

// Advance plays one tick: all that each seat's source has for it, and then
// the tick itself. A seat without a source does nothing. If watch is not nil
// it is told of each step just after it happened.
func (m *Match) Advance(watch func(Step), sources ...Source) {
	for seat, source := range sources[:min(len(sources), int(m.seats))] {
		for source != nil && !m.Over() {
			input, ok := source.Next(&m.games[seat])
			if !ok {
				break
			}
			m.Apply(watch, Seat(seat), input)
		}
	}
	m.tick(watch)
}

// Apply does one input with no time passing, and tells watch as Advance does.
// For a seat that the match lacks it does nothing.
func (m *Match) Apply(watch func(Step), seat Seat, input Input) Events {
	if m.Over() || seat >= m.seats || input.Action == NoAction {
		return 0
	}
	events := m.games[seat].Apply(input.Action)
	m.passOn(seat, events)
	if watch != nil {
		watch(Step{Seat: seat, Input: input, Events: events})
	}
	return events
}

// tick passes in both wells before either affects the other, so that neither
// seat is favoured.
func (m *Match) tick(watch func(Step)) {
	if m.Over() {
		return
	}
	var events [2]Events
	for seat := range m.seats {
		events[seat] = m.games[seat].Tick()
	}
	for seat := range m.seats {
		m.passOn(seat, events[seat])
	}
	for seat := Seat(0); watch != nil && seat < m.seats; seat++ {
		watch(Step{Seat: seat, Events: events[seat]})
	}
}

// passOn gives the opponent a lock's attack, or the win.
func (m *Match) passOn(seat Seat, events Events) {
	if m.seats < 2 {
		return
	}
	g, opponent := &m.games[seat], &m.games[1-seat]
	if events.Has(Locked) && g.lastLock.Sent > 0 {
		opponent.garbage.receive(g.lastLock.Sent)
	}
	if g.Over() && !opponent.Over() {
		opponent.end(ReachedGoal)
	}
}
