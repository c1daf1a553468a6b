// Package board is the well: where a piece fits, how it turns, falls and
// locks, and how full rows clear.
//
// A Board holds only which cells are filled, which is all that rules and
// search need. A Well adds the kind of piece that filled each cell.
package board

import (
	"math/bits"

	"tetris/piece"
)

// The well's size, in cells.
const (
	Width   = 10
	Visible = 20 // rows on show
	Height  = 40 // rows that can hold cells
)

// Rows is a set of rows: bit y stands for row y.
type Rows uint64

// Count returns the number of rows in the set.
func (r Rows) Count() int { return bits.OnesCount64(uint64(r)) }

// Top returns the number of rows up to and including the set's highest.
func (r Rows) Top() int { return bits.Len64(uint64(r)) }

// Has reports whether row y is in the set.
func (r Rows) Has(y int) bool { return r>>uint(y)&1 != 0 }

// Board holds the filled rows of each column. The zero value is empty.
type Board [Width]Rows

// Filled reports whether a cell is taken. Walls and floor count as filled.
func (b *Board) Filled(x, y int) bool {
	return x < 0 || x >= Width || y < 0 || b[x].Has(y)
}

// Top returns the height of the stack.
func (b *Board) Top() int {
	return (b[0] | b[1] | b[2] | b[3] | b[4] | b[5] | b[6] | b[7] | b[8] | b[9]).Top()
}

// Cells counts the filled cells.
func (b *Board) Cells() (cells int) {
	for _, column := range b {
		cells += column.Count()
	}
	return cells
}

// Place fills the cells of a piece that fits.
func (b *Board) Place(p piece.Piece) {
	corner := p.Corner()
	for _, cell := range &p.Shape().Cells {
		b[corner.X+cell.X] |= 1 << (uint(corner.Y+cell.Y) % 64)
	}
}

// FullRows returns the rows that have no empty cell.
func (b *Board) FullRows() Rows {
	return b[0] & b[1] & b[2] & b[3] & b[4] & b[5] & b[6] & b[7] & b[8] & b[9]
}

// ClearFullRows removes all full rows at once and returns where they were.
func (b *Board) ClearFullRows() Rows {
	full := b.FullRows()
	if full != 0 {
		b.remove(full)
	}
	return full
}

// remove lets each row fall by the number of removed rows below it.
func (b *Board) remove(rows Rows) {
	for rows != 0 {
		below := (rows - 1) &^ rows
		for x := range b {
			b[x] = b[x]&below | b[x]>>1&^below
		}
		rows = rows >> 1 &^ below
	}
}

// AddGarbage pushes the stack up by one row that is filled but for the hole's
// column. It reports false if that pushed a cell out of the well.
func (b *Board) AddGarbage(hole int) bool {
	fits := b.Top() < Height
	b.raise()
	for x := range b {
		if x != hole {
			b[x] |= 1
		}
	}
	return fits
}

func (b *Board) raise() {
	for x := range b {
		b[x] = b[x] << 1 & (1<<Height - 1)
	}
}
