// Package published holds the controllers of the research papers: weighted
// sums of nine features, which docs/robot.md defines.
package published

import (
	"tetris/board"
	"tetris/internal/eval"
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

// Reward implements eval.Judge.
func (w *Weights) Reward(l *eval.Landing) eval.Value {
	shape, y := l.Piece.Shape(), int(l.Piece.Corner().Y)
	eroded := 0
	for _, cells := range &shape.Columns {
		eroded += (l.Cleared >> y & board.Rows(cells)).Count() * l.Cleared.Count()
	}
	return w.landing(y, shape.Height) + doubled*w.ErodedCells*eval.Value(eroded)
}

func (w *Weights) landing(y int, height int8) eval.Value {
	return w.LandingHeight * eval.Value(doubled*y+int(height)-1)
}

// Worth implements eval.Judge.
func (w *Weights) Worth(s *eval.State) eval.Value {
	var t tally
	t.take(w, &s.Board, max(int(s.Ceiling), s.Board.Top()))
	return t.worth(w)
}
