package movegen

import (
	"math/bits"

	"tetris/board"
	"tetris/piece"
)

// plane holds, for each column, the rows where a box's corner may be. It is
// padded with empty columns, and indexed modulo its length, so that steps
// through either wall need no test.
type plane [16]board.Rows

func (p *plane) column(x int) board.Rows { return p[x&15] }

// raised moves rows up by dy, which may be negative. Rows that pass the floor
// wrap far above the well, where no mask has them.
func raised(rows board.Rows, dy int8) board.Rows {
	return board.Rows(bits.RotateLeft64(uint64(rows), int(dy)))
}

// flood works out, a whole column of places at a time, where a piece can get.
type flood struct {
	forms   *[4]form
	free    [4]plane
	reached [4]plane
	// unreached has a bit for each column that has free places not yet reached.
	unreached [4]uint16
}

// kickReach is how far below its matrix a kick can carry a piece.
const kickReach = 2

func (f *flood) run(b *board.Board, from piece.Piece) {
	f.forms = &forms[from.System][from.Kind]
	// Well above the stack a piece can take any facing and column, so only
	// the places under overhangs are left to search for.
	aboveStack := b.Top()+kickReach*int(from.System) <= int(from.Y)
	for facing := range piece.Facing(4) {
		if twin := f.forms[facing].twin; twin != facing {
			f.free[facing], f.reached[facing], f.unreached[facing] = f.free[twin], f.reached[twin], f.unreached[twin]
		} else {
			f.survey(b, facing, aboveStack)
		}
	}
	if !aboveStack {
		corner := from.Corner()
		f.enter(from.Facing, int(corner.X), 1<<corner.Y)
	}
	for f.slide(); f.restsRemain() && f.turn(); {
		f.slide()
	}
}

// survey finds the free places of a facing and, if the piece is above the
// stack, reaches those that a straight fall does.
func (f *flood) survey(b *board.Board, facing piece.Facing, aboveStack bool) {
	shape := &f.forms[facing&3].Shape
	free, reached := &f.free[facing&3], &f.reached[facing&3]
	inWell := board.Rows(1)<<(uint(board.Height+1-shape.Height)&63) - 1
	count := board.Width + 1 - int(shape.Width)
	// A shape's first cell is in its first column.
	b0, b1, b2, b3 := b[:count], b[shape.Cells[1].X:][:count], b[shape.Cells[2].X:][:count], b[shape.Cells[3].X:][:count]
	y0, y1, y2, y3 := shape.Cells[0].Y&3, shape.Cells[1].Y&3, shape.Cells[2].Y&3, shape.Cells[3].Y&3
	var unreached uint16
	for x := count - 1; x >= 0; x-- {
		blocked := b0[x]>>y0 | b1[x]>>y1 | b2[x]>>y2 | b3[x]>>y3
		fits := inWell &^ blocked
		open := fits
		unreached <<= 1
		if !aboveStack {
			open = 0
		} else if blocked&(blocked+1) != 0 {
			open &= ^board.Rows(0) << (uint(blocked.Top()) & 63)
		}
		if open != fits {
			unreached |= 1
		}
		free[x&15], reached[x&15] = fits, open
	}
	f.unreached[facing&3] = unreached
}

// enter reaches the given free places and all that lie in free fall below them.
func (f *flood) enter(facing piece.Facing, x int, places board.Rows) {
	free := f.free[facing&3].column(x)
	for below := places >> 1 & free &^ places; below != 0; below = below >> 1 & free {
		places |= below
	}
	reached := &f.reached[facing&3][x&15]
	if *reached |= places; *reached == free {
		f.unreached[facing&3] &^= 1 << (x & 15)
	}
}

// slide reaches all that moves to the side, and falls, lead to.
func (f *flood) slide() {
	for facing := range piece.Facing(4) {
		free, reached := &f.free[facing], &f.reached[facing]
		for pending := f.unreached[facing]; pending != 0; {
			x := bits.TrailingZeros16(pending)
			pending &= pending - 1
			if found := (reached.column(x-1) | reached.column(x+1)) & free.column(x) &^ reached.column(x); found != 0 {
				f.enter(facing, x, found)
				pending |= 1 << (x & 15) >> 1 & f.unreached[facing]
				pending |= 2 << (x & 15) & f.unreached[facing]
			}
		}
	}
}

// turn reaches all that one turn leads to, and reports whether any was new.
func (f *flood) turn() (progress bool) {
	for facing := range piece.Facing(4) {
		for pending := f.unreached[facing]; pending != 0; pending &= pending - 1 {
			x := bits.TrailingZeros16(pending)
			wanted := f.free[facing].column(x) &^ f.reached[facing].column(x)
			if found := f.turnsInto(facing, x, wanted); found != 0 {
				f.enter(facing, x, found)
				progress = true
			}
		}
	}
	return progress
}

// turnsInto returns those of the wanted free places where a turn from a
// reached place ends: its kick must be the first that fits.
func (f *flood) turnsInto(facing piece.Facing, x int, wanted board.Rows) (found board.Rows) {
	free := &f.free[facing&3]
	for i := range 2 {
		a := &f.forms[facing&3].arrivals[i]
		source := &f.reached[a.from&3]
		for k, kick := range a.kicks {
			sourceX := x - int(kick.X)
			ends := raised(source.column(sourceX), kick.Y) & wanted
			for j := 0; j < k && ends != 0; j++ {
				earlier := a.kicks[j]
				ends &^= raised(free.column(sourceX+int(earlier.X)), kick.Y-earlier.Y)
			}
			found |= ends
		}
	}
	return found
}

// restsRemain reports whether any resting place is still to be reached in any facing.
func (f *flood) restsRemain() bool {
	for facing := range piece.Facing(4) {
		if f.forms[facing].twin != facing {
			continue
		}
		for pending := f.unreached[facing]; pending != 0; pending &= pending - 1 {
			x := bits.TrailingZeros16(pending)
			if free := f.free[facing].column(x); f.rests(facing, x) != free&^(free<<1) {
				return true
			}
		}
	}
	return false
}

// rests returns the reached resting places of a facing and of those that look like it.
func (f *flood) rests(facing piece.Facing, x int) board.Rows {
	reached := f.reached[facing&3].column(x)
	if opposite := (facing + 2) & 3; f.forms[opposite].twin == facing {
		reached |= f.reached[opposite].column(x)
	}
	return reached &^ (f.free[facing&3].column(x) << 1)
}
