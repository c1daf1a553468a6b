package replay

import (
	"strings"
	"time"
	"unicode"

	"tetris/board"
	"tetris/game"
)

// Controller says who presses a seat's keys.
type Controller uint8

// The controllers. Recordings store these numbers.
const (
	Person Controller = iota
	Robot
)

// Ending says why a recording stops where it does.
type Ending uint8

// The endings. A seal stores Left, Finished or AtLimit.
const (
	Cut      Ending = iota // it has no seal: still being written, or cut short
	Left                   // the window was closed, and the game can go on
	Finished               // the game ended, or the player ended it
	AtLimit                // the game went on beyond what a recording holds
	Damaged                // what follows does not match its checks
)

// Summary is what a list of games shows of one. It speaks of the first seat.
type Summary struct {
	Mode    game.Mode
	Started time.Time
	// Opponent labels the second seat, if there is one.
	Opponent string
	Stats    game.Stats
	Outcome  game.Outcome
	Ending   Ending

	// RobotPieces counts the pieces that the robot steered or let lock.
	RobotPieces int
	// Assisted says that the robot took any part.
	Assisted bool
	// Own is the totals when the robot first took part, or else at the end.
	Own game.Stats

	// The reasons for a game to be unranked. Given means a board or a queue.
	Hinted, Branched, Given, Relaxed bool
}

// Unranked says in a few words why the game is in no ranking, or is empty.
func (s *Summary) Unranked() string {
	switch {
	case s.Ending == Damaged:
		return "damaged"
	case s.Branched:
		return "played on from a replay"
	case s.Given:
		return "began from a given position"
	case s.Relaxed:
		return "relaxed"
	case s.Hinted:
		return "used a hint"
	}
	return ""
}

// CanContinue reports whether the game was left before its end.
func (s *Summary) CanContinue() bool {
	return (s.Ending == Cut || s.Ending == Left) && s.Outcome == game.Playing
}

// credit follows who played what, alike for a recorder and for a cursor.
type credit struct {
	control [2]Controller
	// steered says that the robot has had a part in the first seat's piece in
	// play, and robotLocked the same of the piece that locked last.
	steered, robotLocked bool
	robotPieces          int
	assisted             bool
	own                  game.Stats
	hinted, branched     bool
	// untimed starts as the header has it, and ends when a person plays on.
	untimed bool
}

func newCredit(h *Header, m *game.Match) credit {
	c := credit{untimed: h.Untimed}
	for seat := range m.Seats() {
		if h.Bots[seat] != "" {
			c.hand(m, seat, Robot)
		}
	}
	return c
}

func (c *credit) hand(m *game.Match, seat game.Seat, who Controller) {
	if seat == 0 && c.control[0] == Person && !c.assisted {
		c.own = m.Game(0).Stats()
	}
	c.control[seat] = who
}

// step counts a robot as taking part only once it acts or a piece locks under
// it, so switching it on and off again by accident costs nothing.
func (c *credit) step(s game.Step) {
	if s.Seat != 0 {
		return
	}
	locked := s.Events.Has(game.Locked)
	if c.control[0] == Robot && (locked || s.Input.Action != game.NoAction) {
		c.steered, c.assisted = true, true
	}
	if locked {
		c.robotLocked, c.steered = c.steered, false
		if c.robotLocked {
			c.robotPieces++
		}
	}
}

func (c *credit) summary(h *Header, m *game.Match, ending Ending) Summary {
	g := m.Game(0)
	s := Summary{
		Mode: h.Setup.Mode, Started: h.Started, Stats: g.Stats(), Outcome: g.Outcome(), Ending: ending,
		RobotPieces: c.robotPieces, Assisted: c.assisted, Own: g.Stats(),
		Hinted: c.hinted, Branched: c.branched, Relaxed: h.Setup.Relaxed,
		Given: h.Setup.Board != board.Board{} || h.Setup.Queue != "",
	}
	if c.assisted {
		s.Own = c.own
	}
	if m.Seats() > 1 {
		s.Opponent = printable(h.Bots[1])
	}
	return s
}

// printable makes a label from somebody's file fit for a terminal and for a line of the screen.
func printable(label string) string {
	const longest = 80
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, label[:min(len(label), longest)])
}

// locks counts the pieces of every seat.
func locks(m *game.Match) int {
	n := 0
	for seat := range m.Seats() {
		n += m.Game(seat).Stats().Pieces
	}
	return n
}
