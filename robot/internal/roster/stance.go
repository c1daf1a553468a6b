package roster

import (
	"sync"

	"tetris/board"
	"tetris/game"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
	"tetris/robot/internal/search"
)

// Stance is how a robot goes about one position of a real game.
type Stance struct {
	Judge    eval.Judge
	Generate movegen.Generator
	Limits   search.Limits
}

// Stance fits the robot to a mode, a speed and a stack.
func (e *Entry) Stance(mode game.Mode, gravity game.Gravity, b *board.Board) Stance {
	s := Stance{e.Judge(), movegen.Reachable, e.Limits}
	switch {
	case e.Name == Fighter && !e.custom && mode.Goal().Race():
		// In a race attack is worth nothing, and a soft drop costs more time than it gains.
		s.Judge, s.Generate = racerNet(), movegen.Uncovered
	case e.backsOff && dangerous(b):
		s.Judge = survivorNet()
		if s.Limits.Depth > 1 {
			s.Limits.Depth++ // danger is rare, so a piece more costs little
		}
	}
	// Once gravity outruns the keys, it might as well be instant.
	if gravity > game.RowPerTick {
		s.Generate = movegen.Grounded
	}
	return s
}

// dangerous reports whether survivor doubts that it could keep a stack under a safe height.
func dangerous(b *board.Board) bool {
	const safeHeight = 11
	survivor := survivorNet()
	return !survivor.Safe(&eval.State{Board: *b, Floor: safeHeight - survivor.Rows, Ceiling: safeHeight})
}

// racerNet is survivor, which keeps a clean stack, with a reward for digging.
var racerNet = sync.OnceValue(func() *eval.Net {
	racer := *survivorNet()
	racer.Rewards.Dug = 2 * eval.One
	return &racer
})

// Safety is survivor's opinion of a stack that is about to be raised by some
// rows, from 0 at a top-out to 1 for an empty well. It falls by equal steps for
// each doubling of the risk.
func Safety(b *board.Board, rising int) float64 {
	survivor := survivorNet()
	ceiling := int8(max(0, board.Visible-rising))
	stack := eval.State{Board: *b, Floor: max(0, ceiling-survivor.Rows), Ceiling: ceiling}
	const ease = 14 * eval.One // a little less than the way from an empty well to a top-out
	return max(0, min(1, float64(survivor.Evaluate(&stack)-survivor.Rewards.Death)/float64(ease)))
}
