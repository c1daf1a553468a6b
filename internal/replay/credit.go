package replay

import (
	"cmp"

	"tetris/board"
	"tetris/game"
	"tetris/internal/text/clean"
)

// credit follows who played what, alike for a recorder and for a cursor.
type credit struct {
	format format
	seats  [2]seatCredit
	// own is the first seat's totals when the robot first took part.
	own      game.Stats
	branched bool
	pauses   int
	// paused says that nothing has happened since the last pause.
	paused bool
	// untimed starts as the header has it, and ends when a person plays on.
	untimed bool
}

type seatCredit struct {
	control Controller
	// steered says that the robot has had a part in the piece in play, and
	// robotLocked the same of the piece that locked last.
	steered, robotLocked bool
	robotPieces          int
	// robotTicks and robotLines are those of the time for which the robot had the seat.
	robotTicks                  game.Ticks
	robotLines                  int
	assisted, hinted, forfeited bool
}

func newCredit(h *Header, m *game.Match) credit {
	c := credit{format: h.format, untimed: h.Untimed}
	for seat := range m.Seats() {
		if h.Bots[seat] != "" {
			c.hand(m, seat, Robot)
		}
	}
	return c
}

func (c *credit) hand(m *game.Match, seat game.Seat, who Controller) {
	s := &c.seats[seat]
	if seat == 0 && s.control == Person && !s.assisted {
		c.own = m.Game(0).Stats()
	}
	s.control = who
	s.assisted = s.assisted || who == Robot && c.format.creditsHandOver()
}

func (c *credit) step(m *game.Match, step game.Step) {
	s, locked := &c.seats[step.Seat], step.Events.Has(game.Locked)
	c.paused = false
	if s.control == Robot && (locked || step.Input.Action != game.NoAction) {
		s.steered, s.assisted = true, true
	}
	if s.control == Robot && step.Input.Action == game.NoAction {
		s.robotTicks++
	}
	if locked {
		s.robotLocked, s.steered = s.steered, false
		if s.robotLocked {
			s.robotPieces++
			s.robotLines += m.Game(step.Seat).LastLock().Cleared.Count()
		}
	}
}

// mark takes in an operation that is about the game but not a part of it. It
// reports false for any other, and for one that the format or the match lacks.
func (c *credit) mark(m *game.Match, op byte) (known bool) {
	seat, recent := game.Seat(0), false
	switch {
	case isControl(op):
		var who Controller
		seat, who = unpackControl(op)
		c.hand(m, seat, who)
	case op == opHint:
		c.seats[seat].hinted = true
	case op == opBranch:
		c.branched = true
	case op == opTimed:
		c.untimed = false
	case op == opSecondHint:
		seat, recent = 1, true
		c.seats[seat].hinted = true
	case op == opPause:
		c.pauses, c.paused, recent = c.pauses+1, true, true
	case isForfeit(op):
		seat, recent = game.Seat(op-opForfeit), true
		c.seats[seat].forfeited = true
	default:
		return false
	}
	return seat < m.Seats() && (!recent || c.format.hasPauses())
}

func (c *credit) summary(h *Header, m *game.Match, ending Ending) Summary {
	g, first := m.Game(0), &c.seats[0]
	s := Summary{
		Mode: h.Setup.Mode, Started: h.Started, Stats: g.Stats(), Outcome: g.Outcome(), Ending: ending,
		RobotPieces: first.robotPieces, Assisted: first.assisted, Own: g.Stats(),
		Hinted: first.hinted, Branched: c.branched, Relaxed: h.Setup.Relaxed, Pauses: c.pauses,
		Given:  h.Setup.Board != board.Board{} || h.Setup.Queue != "",
		People: h.People && m.Seats() > 1, Wells: m.Seats(),
	}
	s.ByPerson = game.Stats{Pieces: s.Stats.Pieces - first.robotPieces, Lines: s.Stats.Lines - first.robotLines, Ticks: s.Stats.Ticks - first.robotTicks}
	if first.assisted {
		s.Own = c.own
	}
	for seat := range m.Seats() {
		const longestLabel = 80
		played, totals := &c.seats[seat], m.Game(seat).Stats()
		s.Seats[seat] = SeatSummary{
			Name: clean.Short(h.Names[seat], longestLabel), Bot: clean.Short(h.Bots[seat], longestLabel),
			Pieces: totals.Pieces, Attack: totals.Attack, Score: totals.Score, Outcome: m.Game(seat).Outcome(),
			Handicap: h.Setup.Handicaps[seat], RobotPieces: played.robotPieces,
			Assisted: played.assisted, Hinted: played.hinted, Forfeited: played.forfeited,
		}
	}
	if m.Seats() > 1 {
		s.Opponent = cmp.Or(s.Seats[1].Bot, s.Player(1))
	}
	return s
}

// locks counts the pieces of every seat.
func locks(m *game.Match) int {
	n := 0
	for seat := range m.Seats() {
		n += m.Game(seat).Stats().Pieces
	}
	return n
}
