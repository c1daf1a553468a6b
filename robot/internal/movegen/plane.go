package movegen

import (
	"tetris/board"
	"tetris/piece"
)

// plane is a set of places for a piece in one facing. It holds, for each
// column, the rows where the corner of the piece's box may be.
//
// Six empty columns follow the well's ten, and an index is taken modulo 16, so
// a step through either wall lands on an empty column and needs no test:
//
//	index   0 1 2 3 4 5 6 7 8 9 | 10 11 12 13 14 15
//	x       0 1 2 3 4 5 6 7 8 9 | 10 11 12 -3 -2 -1
type plane[C column] [16]C

// column is a set of rows. An int16 has only the lowest 16. Its sign bit is row
// 15, which widening copies to all the rows above: they are as free as that one.
type column interface{ board.Rows | int16 }

func (p *plane[C]) has(place piece.Cell) bool { return board.Rows(p[place.X&15]).Has(int(place.Y)) }

// offset leads from one place to another, dx columns right and dy rows up.
//
// To test all the rows of a column at once, the other column is shifted until
// its row y+dy lies on row y. That shift would go left or right by the sign of
// dy, so instead both columns are raised by bias, and it always goes left:
//
//	                  bit  12 11 10  9  8
//	this column  << 8       4  3  2  1  0   rows
//	other column << 8-dy    5  4  3  2  1   rows, for dy = 1
type offset struct {
	dx    int8
	shift uint8 // bias - dy
}

// bias is more than the rows between any two places of one turn.
const bias = 8

func offsetOf(dx, dy int8) offset { return offset{dx, uint8(bias - dy)} }

// at has bit y+bias set if the plane holds the place that o leads to from x, y.
func (p *plane[C]) at(x int, o offset) uint64 {
	return uint64(p[(x+int(o.dx))&15]) << (o.shift & 63)
}
