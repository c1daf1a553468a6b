// Package eval says how good a position is.
//
// A Judge gives a reward for each move and a worth for the state that follows.
// Net is a small network trained by self-play; package published has the judges
// of the research papers. All arithmetic is on integers, so that a robot plays
// the same game on every processor.
package eval

import (
	"math/bits"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/movegen"
)

// Value is a reward or a worth, in fixed point.
type Value int32

// One is 1.0 as a Value.
const One Value = 1 << oneBits

const oneBits = 10

// State is a game between two pieces, as far as a judge cares.
type State struct {
	Board  board.Board
	Streak game.Streak
	// Ceiling is the height that the stack must stay within. A network does not see the rows under Floor.
	Floor, Ceiling int8
	// GarbageRows lie at the bottom of the board; Waiting rows have yet to rise.
	GarbageRows, Waiting int8
	// ToDig counts the garbage rows that Dig has yet to have cleared, those in the well included.
	ToDig int8
	Held  piece.Kind
	// Bag holds the kinds that can come next.
	Bag piece.Set
}

// Judge values moves and states.
type Judge interface {
	// Frame sets the floor and the ceiling to search a state between. The ceiling
	// is no higher than limit, and if that allows, no lower than least.
	Frame(s *State, least, limit int8)
	Reward(l *game.Landing) Value
	Evaluate(s *State) Value
	// PruneMargin says how far behind the best move another may be and still be worth a closer look.
	PruneMargin(best Value) Value
	Outlook() Outlook
}

// Guide is a judge that also knows the cost of getting somewhere, and where it is no use looking.
type Guide interface {
	Judge
	// Effort is the reward for the keys of a move.
	Effort(b *board.Board, placed movegen.Placement, holds bool) Value
	// Exposure is the reward for passing through a state, where an attack may arrive. Evaluate includes it.
	Exposure(s *State) Value
	// Shortlist drops the placements whose odds of being good are under least, but never all.
	Shortlist(b *board.Board, placements []movegen.Placement, least Odds) []movegen.Placement
	// Won reports whether a state ends the game well, so that nothing after it counts.
	Won(s *State) bool
}

// anyMoment is that of every move in a search, which knows no time.
var anyMoment game.Moment

// Play locks a placement by the game's rules, and describes it in l.
func (s *State) Play(rules *game.Rules, placed movegen.Placement, l *game.Landing) {
	rules.Land(l, &s.Board, &s.Streak, placed.Piece, placed.Spin, int(s.GarbageRows), int(s.Waiting), &anyMoment)
	if l.Dug|l.Cancelled|l.Rising == 0 {
		return // By far the commonest case.
	}
	s.GarbageRows += int8(l.Rising - l.Dug)
	s.Waiting -= int8(l.Cancelled + l.Rising)
	if l.Rising > 0 {
		s.raiseGarbage(l.Rising)
	}
	if l.Dug > 0 && s.ToDig > 0 {
		s.dig(int8(l.Dug))
	}
}

// dig counts rows off Dig's goal, and tops the garbage up. No player knows the
// new holes, but they lie too deep to matter.
func (s *State) dig(rows int8) {
	s.ToDig -= rows
	for range min(rows, s.ToDig-s.GarbageRows) {
		s.Board.AddGarbage(3 * int(s.ToDig-s.GarbageRows) % board.Width)
		s.GarbageRows++
	}
}

// raiseGarbage guesses the hole, which no player can know: an unhelpful
// column, so that a search does not count on clearing it.
func (s *State) raiseGarbage(rows int) {
	hole := 0
	for x, column := range s.Board {
		if column.Count() > s.Board[hole].Count() {
			hole = x
		}
	}
	for range rows {
		s.Board.AddGarbage(hole)
	}
}

// Hash tells apart the states that the same pieces can lead to.
func (s *State) Hash() uint64 {
	hash := uint64(s.Held) | uint64(s.Waiting)<<8 | uint64(s.Streak.Clears)<<16 | uint64(flag(s.Streak.BackToBack))<<32 | uint64(s.Streak.Chain)<<40
	for _, column := range &s.Board {
		high, low := bits.Mul64(hash^uint64(column)<<20^0x2545f4914f6cdd1d, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	return hash
}
