package board

import "math/bits"

// Holes counts the empty cells that have a filled cell somewhere above.
func (b *Board) Holes() int {
	holes := 0
	for _, column := range b {
		holes += column.Top() - column.Count()
	}
	return holes
}

// ClosedHoles counts the holes that no piece can slide into: all but those under a short overhang, beside an open column.
func (b *Board) ClosedHoles() (holes int) {
	const reach = 2
	var open Board
	for x, column := range b {
		open[x] = ^Rows(0) << column.Top()
	}
	for range reach {
		before := open
		for x := 1; x < Width; x++ {
			open[x] |= before[x-1] &^ b[x]
			open[x-1] |= before[x] &^ b[x-1]
		}
	}
	for x, column := range b {
		holes += (^(column | open[x])).Count()
	}
	return holes
}

// Depth returns how far a column lies below both its neighbours. A wall is
// higher than any. A column with a depth above zero is a well.
func (b *Board) Depth(x int) int {
	rim := Height
	for _, side := range [...]int{x - 1, x + 1} {
		if side >= 0 && side < Width {
			rim = min(rim, b[side].Top())
		}
	}
	return rim - b[x].Top()
}

// TetrisWell finds the well that alone keeps two or more rows from clearing.
func (b *Board) TetrisWell() (column int, found bool) {
	for x := range b {
		filled := *b
		filled[x] = ^Rows(0)
		if bits.TrailingZeros64(^uint64(filled.FullRows()>>b[x].Top())) >= 2 {
			return x, true
		}
	}
	return 0, false
}

// Roughness sums the steps between neighbouring columns.
func (b *Board) Roughness() (steps int) {
	for x := 1; x < Width; x++ {
		step := b[x].Top() - b[x-1].Top()
		steps += max(step, -step)
	}
	return steps
}
