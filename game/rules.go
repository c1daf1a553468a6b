package game

import (
	"tetris/board"
	"tetris/piece"
)

// Rules says how a mode plays. Code that depends on a rule asks for that rule,
// not for which mode it is.
type Rules struct {
	// System gives the matrices and the kicks.
	System piece.System
	// Bag deals the seven kinds in bags, facing north. Otherwise each piece is
	// any of the seven, and arrives turned at random.
	Bag      bool
	Previews int
	// Hold and Flip say whether the actions of those names exist.
	Hold, Flip bool
	// LockDelay is how long a piece may rest. Without one, the first step down
	// that does not fit locks it.
	LockDelay Ticks
	// ClearDelay holds the next piece back after a clear.
	ClearDelay Ticks
	// Streaks says that combos, back-to-backs and perfect clears earn more, and that clears attack.
	Streaks bool
	// A level takes either so many points or so many lines; the other is zero.
	PointsPerLevel, LinesPerLevel int
	// MaxLevel is 1 in a mode that never speeds up.
	MaxLevel int
	Goal     Goal
	// Seats is the number of wells in a match.
	Seats Seat

	spawn   spawning
	gravity gravityTable
	scoring scoring
	// lockOut ends the game when a piece locks wholly above the visible rows.
	lockOut bool
}

// Goal is what ends a mode besides a top-out. A zero field ends nothing.
type Goal struct {
	Lines   int
	Garbage int // garbage rows to clear
	Time    Ticks
}

// Race reports whether the goal is one to reach as quickly as one can.
func (g Goal) Race() bool { return g.Lines > 0 || g.Garbage > 0 }

// ruleSets holds what the modes of each rotation system have in common.
var ruleSets = [...]Rules{
	piece.Classic: {
		System: piece.Classic, Previews: 1, PointsPerLevel: 50, MaxLevel: 1, Seats: 1,
		spawn:   spawning{matrixRow: board.Visible - 3},
		gravity: gravityTable{periods: classicPeriods[:]},
		scoring: scoring{points: byClear{board.NoSpin: {0, 1, 3, 7, 10}}},
	},
	piece.Modern: {
		System: piece.Modern, Bag: true, Previews: maxPreviews, Hold: true, Flip: true,
		LockDelay: 30, Streaks: true, LinesPerLevel: 10, MaxLevel: 1, Seats: 1,
		spawn:   spawning{byCells: true},
		gravity: gravityTable{rates: modernRates[:]},
		scoring: scoring{points: modernPoints, byLevel: true, softDrop: 1, hardDrop: 2},
		lockOut: true,
	},
}

// RulesOf returns the rules that the modes of a rotation system share, at one
// level and with no goal. Do not change them.
func RulesOf(system piece.System) *Rules { return &ruleSets[system] }

// withLevels returns rules that speed up, and so give a moment after each clear.
func (r Rules) withLevels() Rules {
	r.MaxLevel, r.ClearDelay = len(r.gravity.periods)+len(r.gravity.rates), 12
	return r
}

func (r Rules) withGoal(goal Goal) Rules {
	r.Goal = goal
	return r
}

func (r Rules) withSeats(seats Seat) Rules {
	r.Seats = seats
	return r
}

// BagAfter returns the kinds that can come next, once a kind has been dealt
// from a bag. An empty bag is refilled at once.
func (r *Rules) BagAfter(bag piece.Set, dealt piece.Kind) piece.Set {
	if rest := bag.Without(dealt); r.Bag && rest != 0 {
		return rest
	}
	return piece.All
}

// BagBefore undoes BagAfter.
func (r *Rules) BagBefore(bag piece.Set, dealt piece.Kind) piece.Set {
	if last := piece.Set(0).With(dealt); r.Bag && r.BagAfter(last, dealt) == bag {
		return last
	}
	return bag.With(dealt)
}

// AfterHold returns the kind that a hold brings into play: the held one, or
// the next of the queue if the hold is empty.
func AfterHold(held, next piece.Kind) (comes piece.Kind, fromQueue bool) {
	if held == piece.None {
		return next, true
	}
	return held, false
}
