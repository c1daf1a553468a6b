package solver

import (
	"math/bits"

	"tetris/board"
	"tetris/robot/internal/movegen"
)

// field holds the cells that are still to be filled. Every row that is still
// to be cleared has one, so they also tell the height, and a field of none is
// a perfect clear.
type field = movegen.Low

const (
	columnBits = movegen.LowRows
	columnMask = 1<<columnBits - 1
	floor      = movegen.Floor
	pieceCells = 4
)

// fieldOf returns the empty cells of a board under a height, if whole pieces could fill them.
func fieldOf(b *board.Board, height int) (open field, ok bool) {
	if height < max(b.Top(), 1) || height > MaxHeight {
		return 0, false
	}
	open = movegen.Under(height) &^ movegen.LowOf(b)
	return open, open.Count()%pieceCells == 0 && rowsOf(open) == 1<<height-1
}

// rowsOf returns the rows that have a cell, by folding the columns onto the first:
//
//	0 1 2 3 4 5 6 7 8 9  ->  05 16 27 38 49  ->  0538 1649 27  ->  all
func rowsOf(open field) field {
	open |= open >> (5 * columnBits)
	open |= open >> (3 * columnBits)
	return (open | open>>columnBits | open>>(2*columnBits)) & columnMask
}

func heightOf(open field) int { return bits.Len64(uint64(rowsOf(open))) }

// cleared removes the rows that have no empty cell left.
func cleared(open field) field {
	// While the rows are not one run from the floor, close the lowest gap:
	//
	//	rows               1 0 1 1   (row 0 on the right)
	//	rows &^ (rows+1)   0 0 1 1   these stay, and the others fall by one
	for rows := rowsOf(open); rows&(rows+1) != 0; {
		stay := rows &^ (rows + 1)
		open = open&(stay*floor) | open&^(stay*floor)>>1
		rows = stay | rows&^stay>>1
	}
	return open
}

// divides reports whether whole pieces could fill each side of every wall. A
// wall stands between two columns that have no empty cells side by side. It
// stays however rows clear, and no piece can cross it.
//
//	. . # | . .
//	. . . | # .    Five cells are on the left, so this fails.
func divides(open field) bool {
	// Adding 011111 carries any of a column's low rows into its top bit.
	const low = (columnMask >> 1) * floor
	const tops = floor << (columnBits - 1)
	pairs := open & (open >> columnBits)
	for walls := tops &^ (pairs&low + low | pairs); walls != 0; walls &= walls - 1 {
		if left := walls ^ (walls - 1); (open&left).Count()%pieceCells != 0 {
			return false
		}
	}
	return true
}

// roughness is a guess at how hard a field is to fill: the length of the
// edges between empty and filled cells, with more for cells under a roof.
func roughness(open field) int {
	filled := rowsOf(open) * floor &^ open
	sides := open &^ (open >> columnBits)
	roofs := open & (filled >> 1) & movegen.Under(movegen.LowRows-1)
	return 2*sides.Count() + 3*roofs.Count() + (filled.Shadow() & open).Count()
}
