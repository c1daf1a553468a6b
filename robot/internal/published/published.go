// Package published holds the controllers of the research papers: weighted
// sums of nine features, which docs/robot.md defines.
package published

import (
	"math/bits"

	"tetris/board"
	"tetris/game"
	"tetris/robot/internal/eval"
)

// Weights are a controller's, in hundredths.
type Weights struct {
	LandingHeight, ErodedCells             eval.Value
	RowTransitions, ColumnTransitions      eval.Value
	Holes, Wells, HoleDepth, RowsWithHoles eval.Value
	Diversity                              eval.Value
}

// The controllers of Pierre Dellacherie; of Thiery and Scherrer (2009); and of
// Gabillon, Ghavamzadeh and Scherrer (2013).
var (
	Dellacherie = Weights{-100, 100, -100, -100, -400, -100, 0, 0, 0}
	BCTS        = Weights{-1263, 660, -922, -1977, -1308, -1049, -161, -2404, 0}
	DT10        = Weights{-218, 242, -217, -331, 95, -222, -81, -965, 127}
	DT20        = Weights{-268, 138, -241, -632, 203, -271, -43, -948, 89}
)

// Values are doubled, because a landing height can end in a half.
const doubled = 2

// Outlook implements eval.Judge.
func (w *Weights) Outlook() eval.Outlook {
	return eval.Outlook{Discount: eval.One, Death: -1 << 24}
}

// Frame implements eval.Judge.
func (w *Weights) Frame(s *eval.State, _, limit int8) { s.Floor, s.Ceiling = 0, limit }

// PruneMargin implements eval.Judge. Its values do not say how sure it is, so it prunes nothing.
func (w *Weights) PruneMargin(eval.Value) eval.Value { return -w.Outlook().Death }

// Reward implements eval.Judge with the features of a move.
func (w *Weights) Reward(l *game.Landing) eval.Value {
	shape, y := l.Piece.Shape(), int(l.Piece.Corner().Y)
	eroded := 0
	for _, cells := range &shape.Columns {
		eroded += (l.Cleared >> y & board.Rows(cells)).Count() * l.Cleared.Count()
	}
	return w.LandingHeight*eval.Value(doubled*y+int(shape.Height)-1) + doubled*w.ErodedCells*eval.Value(eroded)
}

// Evaluate implements eval.Judge with the features of a board.
func (w *Weights) Evaluate(s *eval.State) eval.Value {
	var (
		rowTransitions, columnTransitions, holes, wells, holeDepth int
		holeRows                                                   board.Rows
	)
	wall := under(max(int(s.Ceiling), s.Board.Top()))
	left := wall
	for x, column := range &s.Board {
		right := wall
		if x < board.Width-1 {
			right = s.Board[x+1]
		}
		rowTransitions += (left ^ column).Count()
		columnTransitions += (column ^ (column<<1 | 1)).Count()
		holes += column.Top() - column.Count()
		holeRows |= under(column.Top()) &^ column
		holeDepth += (column & (column + 1)).Count()
		for cells := left & right &^ column; cells != 0; cells = cells >> 1 &^ column {
			wells += cells.Count()
		}
		left = column
	}
	rowTransitions += (left ^ wall).Count()
	return doubled * (w.RowTransitions*eval.Value(rowTransitions) + w.ColumnTransitions*eval.Value(columnTransitions) +
		w.Holes*eval.Value(holes) + w.Wells*eval.Value(wells) + w.HoleDepth*eval.Value(holeDepth) +
		w.RowsWithHoles*eval.Value(holeRows.Count()) + w.Diversity*eval.Value(diversity(&s.Board)))
}

func under(height int) board.Rows { return 1<<(uint(height)&63) - 1 }

// diversity counts which of -2 to 2 occur as height differences of neighbours.
func diversity(b *board.Board) int {
	var steps uint64
	for x := range board.Width - 1 {
		steps |= 1 << (uint(b[x+1].Top()-b[x].Top()+2) & 63)
	}
	return bits.OnesCount64(steps & 0b11111)
}
