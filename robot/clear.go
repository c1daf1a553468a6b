package robot

import (
	"context"
	"slices"

	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/solver"
)

const (
	clearHeight = 4
	// clearNodes settles any position with the pieces that a game shows, and nearly any with eleven.
	clearNodes = 400_000
	// clearBonus lifts a move that leads to a perfect clear above all that do not.
	clearBonus = Value(4 * eval.One)
)

// perfectClear is the lowest one that the known pieces allow. The zero value is none.
type perfectClear struct {
	ctx     context.Context
	solver  *solver.Solver
	problem solver.Problem
	height  int
	line    []Move
}

// findClear finds none unless the robot's approach is to take any.
func (r *Robot) findClear(ctx context.Context, p *Position) (c perfectClear) {
	if p.Board.Top() > clearHeight || !r.approach(p).TakesClears {
		return c
	}
	c = perfectClear{ctx: ctx, solver: &r.solver, problem: solver.Problem{Board: p.Board, Queue: []piece.Kind{p.Piece.Kind}, Held: p.Held, HoldUsed: !p.CanHold, NoHold: !r.rulesOf(p).Hold}}
	c.problem.PlusKicks = p.Mode.System() == piece.Plus
	for _, next := range p.Next {
		c.problem.Queue = append(c.problem.Queue, next.Kind)
	}
	c.solver.Budget = clearNodes
	moves, height, _ := c.solver.Lowest(ctx, &c.problem, 1, clearHeight) // One that is not found in time is none.
	c.line, c.height = solved(moves), height
	return c
}

func solved(moves []solver.Move) (line []Move) {
	for _, m := range moves {
		line = append(line, Move{Piece: m.Piece, Hold: m.Hold})
	}
	return line
}

// through returns a line to the clear that starts with a move, or nil.
func (c *perfectClear) through(first Move) []Move {
	if c.line == nil {
		return nil
	}
	if first.Piece.Cells() == c.line[0].Piece.Cells() {
		first.Hold = c.line[0].Hold
		return append([]Move{first}, c.line[1:]...)
	}
	after, rows := c.problem.After(solver.Move{Piece: first.Piece, Hold: first.Hold})
	if after.Board.Top() == 0 {
		return []Move{first}
	}
	c.solver.Budget = clearNodes / 100 // The line that is known will do if this one is hard to find.
	rest, _ := c.solver.Solve(c.ctx, &after, c.height-rows)
	if rest == nil {
		return nil
	}
	return append([]Move{first}, solved(rest)...)
}

// promote brings the best of the ranked moves that lead to the clear to the front.
func (c *perfectClear) promote(ranked []Move) []Move {
	i := slices.IndexFunc(ranked, func(m Move) bool { return c.through(m) != nil })
	if i < 0 {
		return ranked
	}
	best := c.through(ranked[i])[0]
	best.Value = max(best.Value, ranked[0].Value)
	return slices.Insert(slices.Delete(ranked, i, i+1), 0, best)
}
