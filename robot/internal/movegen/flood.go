package movegen

import (
	"math/bits"

	"tetris/board"
	"tetris/piece"
)

// flood works out, a whole column of places at a time, where a piece can get
// on any board and from any start.
type flood struct {
	forms   *[4]form
	free    [4]plane[board.Rows]
	reached [4]plane[board.Rows]
	// unreached has a bit for each column that has free places not yet reached.
	unreached [4]uint16
	// flips lets it use half turns too.
	flips bool
}

// run stops at the last resting place, unless it is to be thorough: a spin
// may start from a place that no resting place needs.
func (f *flood) run(b *board.Board, from piece.Piece, thorough bool) {
	f.forms = formsOf(from)
	aboveStack := clearOf(b.Top(), from)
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
	for f.slide(); (thorough || f.restsRemain()) && f.turn(); {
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
			// The column has a gap, and a fall reaches only the rows above its top:
			//
			//	blocked  0001 0011   (row 0 on the right)
			//	open     1110 0000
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
	free := f.free[facing&3][x&15]
	for below := places >> 1 & free &^ places; below != 0; below = below >> 1 & free {
		places |= below
	}
	reached := &f.reached[facing&3][x&15]
	*reached |= places
	if *reached == free {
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
			if found := (reached[(x-1)&15] | reached[(x+1)&15]) & free[x&15] &^ reached[x&15]; found != 0 {
				f.enter(facing, x, found)
				// Its neighbours, x-1 and x+1, may now gain too.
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
			wanted := f.free[facing][x&15] &^ f.reached[facing][x&15]
			found := turnsInto(&f.forms[facing], &f.free[facing], &f.reached, x, wanted)
			if flip := &f.forms[facing].flip; f.flips && found != wanted {
				found = wanted &^ board.Rows(withoutEnds(uint64(wanted&^found)<<bias, x, flip.kicks, &f.reached[flip.from&3], &f.free[facing])>>bias)
			}
			if found != 0 {
				f.enter(facing, x, found)
				progress = true
			}
		}
	}
	return progress
}

// restsRemain reports whether any resting place is still to be reached in any facing.
func (f *flood) restsRemain() bool {
	for facing := range piece.Facing(4) {
		if f.forms[facing].twin != facing {
			continue
		}
		for pending := f.unreached[facing]; pending != 0; pending &= pending - 1 {
			x := bits.TrailingZeros16(pending)
			if free := f.free[facing][x&15]; f.rests(facing, x) != free&^(free<<1) {
				return true
			}
		}
	}
	return false
}

// rests returns the reached resting places of a facing and of those that look like it.
// A place rests if the one below is not free:
//
//	free       1110 1100   (row 0 on the right)
//	free << 1  1101 1000
//	rests      0010 0100
func (f *flood) rests(facing piece.Facing, x int) board.Rows {
	reached := f.reached[facing&3][x&15]
	if opposite := (facing + 2) & 3; f.forms[opposite].twin == facing {
		reached |= f.reached[opposite][x&15]
	}
	return reached &^ (f.free[facing&3][x&15] << 1)
}

func (f *flood) placements(to []Placement, from piece.Piece) []Placement {
	for facing := range piece.Facing(4) {
		shape := &f.forms[facing]
		if shape.twin != facing {
			continue
		}
		for x := range board.Width + 1 - int(shape.Width) {
			for rests := f.rests(facing, x); rests != 0; rests &= rests - 1 {
				to = append(to, Placement{Piece: shape.at(from, facing, x, bits.TrailingZeros64(uint64(rests)))})
			}
		}
	}
	return to
}
