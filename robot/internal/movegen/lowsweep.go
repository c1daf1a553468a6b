package movegen

import (
	"math/bits"

	"tetris/piece"
)

// LowSweep works out, for all places at once, where a piece that starts high
// above a stack of six rows at most can come to rest.
//
// Places above the six rows are all free and reached, and are left out. No
// kick leads from one of them to a place under an overhang.
type LowSweep struct {
	forms *[4]form
	// Facings counts the facings that look different. They come first.
	Facings piece.Facing
	// Rests holds the reached resting places of each of those.
	Rests         [4]Low
	free, reached [4]Low
}

// Run finds the places where the piece rests with all its cells under the
// ceiling. With a ceiling over six rows it may stick out of them, but its place is in them.
func (s *LowSweep) Run(filled Low, p piece.Piece, ceiling int) {
	s.forms = formsOf(p)
	s.Facings = s.forms[0].distinct
	var anyMissed Low
	var missed [4]Low
	for facing := range s.Facings {
		shape := &s.forms[facing&3]
		blocked := shape.low.blocked(filled)
		free := shape.low.betweenWalls &^ blocked
		// A place rests if it is on the floor or the one below is blocked.
		rests := free & (blocked<<1 | Floor) & Under(min(max(ceiling+1-int(shape.Height), 0), LowRows))
		reached := free
		if covered := blocked.Shadow() & free; covered != 0 {
			reached = slide(free&^covered, free)
		}
		s.free[facing&3], s.reached[facing&3], s.Rests[facing&3] = free, reached, rests
		missed[facing&3] = rests &^ reached
		anyMissed |= rests &^ reached
	}
	if anyMissed != 0 {
		s.turn(&missed)
		for facing := range s.Facings {
			s.Rests[facing&3] &^= missed[facing&3]
		}
	}
}

// slide adds the free places that steps to the side and down lead to.
func slide(reached, free Low) Low {
	for {
		more := (reached<<LowRows | reached>>LowRows | reached>>1&^lowTop) & free &^ reached
		if more == 0 {
			return reached
		}
		reached |= more
	}
}

// turn takes from the missed resting places those that turns lead to.
func (s *LowSweep) turn(missed *[4]Low) {
	for facing := s.Facings; facing < 4; facing++ {
		twin := s.forms[facing].twin & 3
		s.free[facing], s.reached[facing] = s.free[twin], s.reached[twin]
	}
	for stale, facing := allFacings, piece.North; stale != 0; facing = (facing + 1) & 3 {
		free, reached := s.free[facing], s.reached[facing]
		wasStale := stale>>facing&1 != 0
		stale &^= 1 << facing
		if !wasStale || reached == free {
			continue
		}
		shape := &s.forms[facing]
		ends := kicked(s.reached[(facing+3)&3], free, &shape.low.arrivals[0]) | kicked(s.reached[(facing+1)&3], free, &shape.low.arrivals[1])
		if ends&^reached == 0 {
			continue
		}
		s.reached[facing] = slide(reached|ends, free)
		missed[shape.twin&3] &^= s.reached[facing]
		if missed[0]|missed[1]|missed[2]|missed[3] == 0 {
			return
		}
		stale |= besides(facing)
	}
}

// kicked returns where a turn ends from each of the starts: at the first of its tests that fits.
func kicked(starts, free Low, tests *[5]lowKick) (ends Low) {
	for i := range tests {
		test := &tests[i]
		fits := Low(bits.RotateLeft64(uint64(starts&test.inside), test.bits)) & free
		ends |= fits
		starts &^= Low(bits.RotateLeft64(uint64(fits), -test.bits)) | test.above
	}
	return ends
}

// Cells returns the cells that the piece covers at a place.
func (s *LowSweep) Cells(facing piece.Facing, place int) Low {
	return s.forms[facing&3].low.cells << (place & 63)
}

// LowPiece returns the piece of p's system and kind that covers the cells, which must have its shape.
func LowPiece(p piece.Piece, cells Low) piece.Piece {
	for facing := range piece.Facing(4) {
		shape := &formsOf(p)[facing]
		place := cells.First() - shape.low.cells.First()
		if place >= 0 && shape.low.cells<<place == cells && place%LowRows+int(shape.Height) <= LowRows {
			return shape.at(p, facing, place/LowRows, place%LowRows)
		}
	}
	panic("movegen: the cells are not a " + p.Kind.String())
}
