package roster

import (
	"cmp"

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
	// Later, unless it is nil, takes Generate's place after the first piece.
	Later  movegen.Generator
	Limits search.Limits
	// TakesClears says that any perfect clear that the known pieces allow comes first.
	TakesClears bool
}

// Situation is what a stance depends on.
type Situation struct {
	Mode    game.Mode
	Gravity game.Gravity
	Board   *board.Board
	// Attacked says that garbage has come in this game.
	Attacked bool
	// Digging says that the goal is to clear garbage, and that there is some.
	Digging bool
}

// leastOdds lets a search skip the placements that are among the best less than once in 30.
const leastOdds = -7 * eval.OddsUnit / 2

// Stance fits the robot to a situation.
func (e *Entry) Stance(in Situation) Stance {
	s := Stance{Generate: movegen.Reachable, Limits: e.Limits}
	switch {
	case e.deepWidth > 0 && !e.custom:
		e.playFor(in, &s)
	case e.safeHeight > 0 && e.dangerous(in.Board):
		s.Judge = survivorNet()
		if s.Limits.Depth > 1 {
			// Danger is rare, so a piece more costs little.
			s.Limits = guessing(s.Limits.Depth+1, max(s.Limits.Unknown, 2))
			s.Later = steered(in)
		}
	default:
		s.Judge = e.Judge()
	}
	if _, deep := s.Judge.(*eval.Deep); deep {
		s.Limits.Width, s.Limits.Odds = cmp.Or(e.deepWidth, s.Limits.Width), leastOdds
	}
	// Once gravity outruns the keys, it might as well be instant.
	if in.Gravity > game.RowPerTick {
		s.Generate = movegen.Grounded
	}
	return s
}

// steered returns the moves that a key every tick has time for, where no lock delay gives it more.
func steered(in Situation) movegen.Generator {
	if in.Gravity == 0 || in.Gravity > game.RowPerTick || in.Mode.Rules().LockDelay > 0 {
		return nil
	}
	return movegen.Steered(int((game.RowPerTick + in.Gravity/2) / in.Gravity))
}

// playFor chooses the network for the mode's goal.
func (e *Entry) playFor(in Situation, s *Stance) {
	const highStack, manyHoles = 12, 8
	rules := in.Mode.Rules()
	threatened := in.Attacked || in.Board.Top() > highStack
	switch {
	case e.Name == Clearer && !threatened && in.Gravity <= game.RowPerTick && !in.Digging:
		s.Judge, s.TakesClears = clearerNet(), true
	case in.Digging:
		s.Judge = digNet()
	case in.Board.Holes() > manyHoles && rules.Goal.Time == 0 && in.Gravity <= game.RowPerTick:
		s.Judge = versusNet() // It has had the most practice at digging out of trouble.
	case rules.Goal.Lines > 0:
		// In a race for lines a clean stack is all, and a soft drop costs more time than it gains.
		s.Judge, s.Generate = survivorNet(), movegen.Uncovered
	case rules.Goal.Time > 0:
		s.Judge, s.TakesClears = pointsNet(), true
	case rules.MaxLevel > 1:
		s.Judge = marathonNet()
	case threatened:
		s.Judge = versusNet()
	default:
		s.Judge = attackNet()
	}
}

func (e *Entry) dangerous(b *board.Board) bool {
	survivor := survivorNet().(*eval.Net)
	return !survivor.Safe(&eval.State{Board: *b, Floor: max(0, e.safeHeight-survivor.Rows), Ceiling: e.safeHeight})
}

// Safety is survivor's opinion of a stack that is about to be raised by some
// rows, from 0 at a top-out to 1 for an empty well. It falls by equal steps for
// each doubling of the risk.
func Safety(b *board.Board, rising int) float64 {
	survivor := survivorNet().(*eval.Net)
	ceiling := int8(max(0, board.Visible-rising))
	stack := eval.State{Board: *b, Floor: max(0, ceiling-survivor.Rows), Ceiling: ceiling}
	const ease = 14 * eval.One // a little less than the way from an empty well to a top-out
	return max(0, min(1, float64(survivor.Evaluate(&stack)-survivor.Rewards.Death)/float64(ease)))
}
