package published

import (
	"math/bits"

	"tetris/board"
	"tetris/internal/eval"
)

// walled is a board between two filled columns, so column x is at x+1.
type walled [board.Width + 2]board.Rows

// tally is a board's features, kept by column so that the effect of a piece
// can be found from the few columns that it touches.
type tally struct {
	columns walled
	heights [board.Width + 3]int
	// stacks, edges and wells hold running sums of weighted features: entry i
	// covers all that lies left of walled column i.
	stacks, edges, wells [len(walled{}) + 1]eval.Value
	holeRows             board.Rows
}

func (t *tally) take(w *Weights, b *board.Board, ceiling int) {
	wall := under(ceiling)
	t.columns[0], t.columns[board.Width+1], t.holeRows = wall, wall, 0
	*(*board.Board)(t.columns[1:]) = *b
	for x, column := range b {
		left, right := t.columns[x], t.columns[x+2]
		t.heights[x] = column.Top()
		t.stacks[x+2] = t.stacks[x+1]
		if column&(column+1) != 0 {
			t.stacks[x+2] += w.holed(column)
			t.holeRows |= holesOf(column)
		}
		t.edges[x+2] = t.edges[x+1] + w.edge(left, column)
		t.wells[x+2] = t.wells[x+1] + w.well(left, column, right)
	}
	const end = board.Width + 2
	t.stacks[end], t.wells[end] = t.stacks[end-1], t.wells[end-1]
	t.edges[end] = t.edges[end-1] + w.edge(b[board.Width-1], wall)
}

func (t *tally) worth(w *Weights) eval.Value {
	const end = board.Width + 2
	return doubled * (board.Width*w.ColumnTransitions + t.stacks[end] + t.edges[end] + t.wells[end] +
		w.RowsWithHoles*eval.Value(t.holeRows.Count()) + w.diversity((*board.Board)(t.columns[1:])))
}

func under(height int) board.Rows { return 1<<(uint(height)&63) - 1 }

func holesOf(column board.Rows) board.Rows { return under(column.Top()) &^ column }

// holed weighs a column's holes, their depth, and the transitions beyond the one that every column has.
func (w *Weights) holed(column board.Rows) eval.Value {
	transitions, aboveFirstHole := (column ^ (column<<1 | 1)).Count(), column&(column+1)
	return w.ColumnTransitions*eval.Value(transitions-1) +
		w.Holes*eval.Value(column.Top()-column.Count()) +
		w.HoleDepth*eval.Value(aboveFirstHole.Count())
}

// edge weighs the row transitions between two neighbours.
func (w *Weights) edge(left, right board.Rows) eval.Value {
	return w.RowTransitions * eval.Value((left ^ right).Count())
}

// well weighs a column's well cells, each with the run of empty cells below it.
func (w *Weights) well(left, column, right board.Rows) (sum eval.Value) {
	for cells := left & right &^ column; cells != 0; cells = cells >> 1 &^ column {
		sum += eval.Value(cells.Count())
	}
	return w.Wells * sum
}

// stepKinds is the number of height differences that diversity counts: -2 to 2.
const stepKinds = 5

func (w *Weights) diversity(b *board.Board) eval.Value {
	if w.Diversity == 0 {
		return 0
	}
	var steps uint64
	for x := range board.Width - 1 {
		steps |= 1 << (uint(b[x+1].Top()-b[x].Top()+stepKinds/2) & 63)
	}
	return w.Diversity * eval.Value(bits.OnesCount64(steps&(1<<stepKinds-1)))
}
