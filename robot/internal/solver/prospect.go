package solver

import (
	"tetris/board"
	"tetris/robot/internal/movegen"
)

// Prospect is what counting alone says about the lowest perfect clear of a
// board. The zero value says that there can be none.
type Prospect struct {
	Height, Pieces int
	// Divides says that whole pieces could fill each part of it.
	Divides bool
	// Excess is how many pieces must cover more cells of even than of odd columns, or the reverse.
	Excess int
}

// ProspectOf takes a board that is no higher than MaxHeight.
func ProspectOf(b *board.Board) Prospect {
	filled, height := movegen.LowOf(b), max(b.Top(), 1)
	if (height*board.Width-filled.Count())%pieceCells != 0 {
		height++
	}
	open := movegen.Under(height) &^ filled
	if height > MaxHeight || open.Count()%pieceCells != 0 {
		return Prospect{}
	}
	excess := excessOf(open)
	return Prospect{height, open.Count() / pieceCells, divides(open), max(excess, -excess)}
}
