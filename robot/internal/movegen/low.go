package movegen

import (
	"math/bits"

	"tetris/board"
	"tetris/piece"
)

// Low is a set of cells, or of places, in the lowest six rows. It fits one
// word, so a step of all its members at once is one shift.
//
//	y=5    5  11  17  ...  59
//	 :     :   :   :        :
//	y=1    1   7  13  ...  55
//	y=0    0   6  12  ...  54     the bit of each cell
//	     x=0   1   2        9
type Low uint64

const (
	// LowRows is the height of a Low.
	LowRows = 6
	// Floor is row 0 of every column. Multiplied by some rows, it repeats them in every column.
	Floor Low = (1<<(board.Width*LowRows) - 1) / (1<<LowRows - 1)

	lowTop = Floor << (LowRows - 1)
)

// Under returns all cells below a height of six at most.
func Under(height int) Low { return Floor<<(height&7) - Floor }

// LowOf packs a board that is no higher than a Low.
func LowOf(b *board.Board) Low {
	return Low(b[0] | b[1]<<6 | b[2]<<12 | b[3]<<18 | b[4]<<24 | b[5]<<30 | b[6]<<36 | b[7]<<42 | b[8]<<48 | b[9]<<54)
}

// Board unpacks the cells.
func (s Low) Board() (b board.Board) {
	for x := range b {
		b[x] = board.Rows(s>>(x*LowRows)) & (1<<LowRows - 1)
	}
	return b
}

// Count returns the number of members.
func (s Low) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the bit of the lowest member of the leftmost column.
func (s Low) First() int { return bits.TrailingZeros64(uint64(s)) }

// Shadow adds every cell that lies under a member. Each step doubles the
// length of a run, and the masks keep a column from spilling into the next:
//
//	100000 -> 110000 -> 111100 -> 111111   (row 0 on the right)
func (s Low) Shadow() Low {
	s |= s >> 1 & (0b011111 * Floor)
	s |= s >> 2 & (0b001111 * Floor)
	return s | s>>4&(0b000011*Floor)
}

// LowCells returns the cells of a piece that lies in the lowest six rows.
func LowCells(p piece.Piece) (cells Low) {
	for _, c := range p.Cells() {
		cells |= 1 << (c.X*LowRows + c.Y)
	}
	return cells
}

// lowForm is what a lowSweep needs of a piece in one facing.
type lowForm struct {
	// cells are those of the piece at place 0.
	cells Low
	// betweenWalls holds the places that keep the piece in the well.
	betweenWalls Low
	// cellBits leads from a place to each cell, and cellInside holds the places where that is in the six rows.
	cellBits   [4]uint8
	cellInside [4]Low
	// arrivals are the two quarter turns that end in this facing: from the facing before it, and from the one after.
	arrivals [2][5]lowKick
}

// lowKick is one of a turn's tests. A test that a system lacks is all zeros, and never fits.
type lowKick struct {
	// bits leads from the place that is turned from to the one that is tried.
	bits int
	// inside holds the starts that try a place in the six rows, and above those
	// that try one higher up, which always fits. The others hit a wall or the floor.
	inside, above Low
}

func newLowForm(p piece.Piece) (f lowForm) {
	shape := p.Shape()
	f.betweenWalls = Under(LowRows) >> ((shape.Width - 1) * LowRows)
	for i, c := range shape.Cells {
		f.cellBits[i], f.cellInside[i] = uint8(c.X*LowRows+c.Y), Under(LowRows-int(c.Y))
		f.cells |= 1 << f.cellBits[i]
	}
	for i, turn := range quarterTurns {
		before := p.Turned(piece.Clockwise + piece.Anticlockwise - turn)
		for j, test := range before.Kicks(turn) {
			start, end := before.Corner(), p.Moved(test.X, test.Y).Corner()
			f.arrivals[i][j] = newLowKick(int(end.X-start.X), int(end.Y-start.Y), f.betweenWalls)
		}
	}
	return f
}

func newLowKick(dx, dy int, betweenWalls Low) lowKick {
	columns := betweenWalls >> (max(dx, 0) * LowRows) << (max(-dx, 0) * LowRows)
	staysUnder := Under(LowRows - max(dy, 0))
	return lowKick{
		bits:   dx*LowRows + dy,
		inside: columns & staysUnder &^ Under(max(-dy, 0)),
		above:  columns &^ staysUnder,
	}
}

// blocked returns the places where the piece would overlap a filled cell.
func (f *lowForm) blocked(filled Low) Low {
	return (filled>>(f.cellBits[0]&63)&f.cellInside[0] | filled>>(f.cellBits[1]&63)&f.cellInside[1] |
		filled>>(f.cellBits[2]&63)&f.cellInside[2] | filled>>(f.cellBits[3]&63)&f.cellInside[3]) & f.betweenWalls
}
