package replay

import (
	"fmt"
	"strings"
	"time"

	"tetris/game"
	"tetris/internal/text/phrase"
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

// Summary is what a list of games shows of one. Apart from Seats, it speaks of the first seat.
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
	// ByPerson is the pieces, lines and ticks that were not the robot's.
	ByPerson game.Stats
	// The reasons for a game to be unranked. Given means a board or a queue.
	Hinted, Branched, Given, Relaxed bool
	Pauses                           int

	// People says that a person has each of two seats.
	People bool
	Wells  game.Seat
	Seats  [2]SeatSummary
}

// SeatSummary is one well's part in a game. Its labels are safe to show.
type SeatSummary struct {
	// Name is the person's, if they gave one, and Bot that of the bot that began here.
	Name, Bot      string
	Pieces, Attack int
	Score          int64
	Outcome        game.Outcome
	Handicap       game.Handicap
	// RobotPieces counts the pieces that a robot steered or let lock.
	RobotPieces                 int
	Assisted, Hinted, Forfeited bool
}

// FreePauses is how often a game against the clock may be paused and still rank.
const FreePauses = 3

// CountsPauses reports whether too many pauses unrank a mode's games.
func CountsPauses(mode game.Mode) bool { return mode.Goal() != game.Goal{} }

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
	case s.Hinted && !s.People: // Between two people a hint is a handicap.
		return "used a hint"
	case s.Pauses > FreePauses && CountsPauses(s.Mode):
		return "paused four times"
	}
	return ""
}

// Winner returns the seat that has won a match of two, if one has.
func (s *Summary) Winner() (winner game.Seat, decided bool) {
	for seat := range s.Wells {
		if s.Wells > 1 && (s.Seats[seat].Outcome == game.ReachedGoal || s.Seats[1-seat].Forfeited) {
			return seat, true
		}
	}
	return 0, false
}

// Player names whoever played a seat: its bot, unless a person placed pieces there.
func (s *Summary) Player(seat game.Seat) string {
	switch at := &s.Seats[seat]; {
	case at.Bot != "" && at.RobotPieces == at.Pieces:
		return at.Bot
	case at.Name != "":
		return at.Name
	case s.People || seat > 0:
		return fmt.Sprintf("Player %d", seat+1)
	}
	return "You"
}

// Title is Player as a screen writes it.
func (s *Summary) Title(seat game.Seat) string {
	if name := s.Player(seat); name != s.Seats[seat].Bot {
		return name
	}
	return phrase.Opponent(s.Seats[seat].Bot)
}

// CanContinue reports whether the game was left before its end.
func (s *Summary) CanContinue() bool {
	return (s.Ending == Cut || s.Ending == Left) && s.Outcome == game.Playing
}

// Handicap says in a few words what evened out a seat's match, or is empty.
func (s *Summary) Handicap(seat game.Seat) string {
	return phrase.Handicap(s.Seats[seat].Handicap, s.People && s.Seats[seat].Hinted)
}

// Handicaps is Handicap for both seats, with their names.
func (s *Summary) Handicaps() string {
	var parts []string
	for seat := range s.Wells {
		if words := s.Handicap(seat); words != "" {
			parts = append(parts, fmt.Sprintf("%s: %s", s.Title(seat), words))
		}
	}
	return strings.Join(parts, "; ")
}
