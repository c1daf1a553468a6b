package eval

import (
	"tetris/board"
	"tetris/piece"
)

const (
	maxBanked = 2
	// bankings counts the ways to have up to two spins ready, each a double or a triple.
	bankings = 7
	// tWaits counts how soon a T can be had: whether one is held, times
	// whether the bag has one and how full it is.
	tWaits = 2 * 2 * 7
	// slotShapes counts a double's slot with and without its roof, and a triple's.
	slotShapes = 3
)

// slot is a place for a T-spin.
type slot struct {
	t     piece.Piece
	shape int
	// gaps counts the empty cells that its rows would still have.
	gaps int
}

const (
	doubleSlot = iota
	tripleSlot
	rooflessSlot
)

// describeSpins makes the ready T-spins on b, keeps h in step, and lists the
// features of Modern play.
func (f *Features) describeSpins(s *State, b *board.Board, h *heights) {
	cells := counts
	if b.Top() <= 4 {
		cells = 0
		for _, column := range b {
			cells += column.Count()
		}
	}
	banked := 0
	open, found := bestSlot(b, h)
	for i := 0; i < maxBanked && found && open.gaps == 0 && open.shape != rooflessSlot; i++ {
		banked = 2*banked + 1 + open.shape
		b.Place(open.t)
		b.ClearFullRows()
		h.measure(b)
		open, found = bestSlot(b, h)
	}
	if found {
		f.add(slotTable + 1 + Feature(open.shape*slotGaps) + clamp(open.gaps, slotGaps))
	} else {
		f.add(slotTable)
	}
	wait := 4*clamp(s.Bag.Len()-1, 7) + 2*flag(s.Held == piece.T) + flag(s.Bag.Has(piece.T))
	f.add(bankedTable + Feature(banked*tWaits) + wait)
	f.add(heldTable + Feature(s.Held))
	f.add(bagTable + Feature(s.Bag))
	f.add(streakTable + 2*clamp(s.Streak.Clears, comboCounts) + flag(s.Streak.BackToBack))
	f.add(cellsTable + clamp(cells/2, counts))
}

func flag(set bool) Feature {
	if set {
		return 1
	}
	return 0
}

// bestSlot returns the slot that is nearest to ready.
func bestSlot(b *board.Board, h *heights) (best slot, found bool) {
	consider := func(s slot) {
		if !found || s.distance() < best.distance() {
			best, found = s, true
		}
	}
	for x := 1; x < board.Width-1; x++ {
		// A T that points down rests its bar on the lower side, over a notch.
		if y := min(h[x-1], h[x+1]); y > h[x] {
			left, right := b[x-1]>>(uint(y-1)&63)&7, b[x+1]>>(uint(y-1)&63)&7
			switch {
			case left&3 != 1 || right&3 != 1:
			case left != right:
				consider(newSlot(b, doubleSlot, piece.South, x, y))
			case h[x-1] == h[x+1]:
				consider(newSlot(b, rooflessSlot, piece.South, x, y))
			}
		}
		// A T that enters a triple slides along the top of column x, under a
		// roof, and is kicked down past it. That leaves a notch under x's top.
		if y := h[x] - 2; y >= 1 && b[x]>>(uint(y-1)&63) == 0b101 {
			for _, side := range [...]int{-1, 1} {
				if s, ok := tripleAt(b, h, x, y, side); ok {
					consider(s)
				}
			}
		}
	}
	return best, found
}

func (s *slot) distance() int { return 2*s.gaps + 5*(s.shape/rooflessSlot) }

// tripleAt tests for a T whose point fills the notch at x, y and whose bar
// stands to the given side of it.
func tripleAt(b *board.Board, h *heights, x, y, side int) (slot, bool) {
	if b[x+side]>>(uint(y-1)&63)&0b11111 != 0b10000 || h[x-side] > h[x] {
		return slot{}, false
	}
	entry := piece.Piece{System: piece.Modern, Kind: piece.T, Cell: piece.Cell{X: int8(x - 1), Y: int8(y + 1)}}
	turn, facing := piece.Clockwise, piece.East
	if side > 0 {
		turn, facing = piece.Anticlockwise, piece.West
	}
	outside := x - 2*side
	if outside < 0 || outside >= board.Width || h[outside] > h[x] {
		return slot{}, false
	}
	s := newSlot(b, tripleSlot, facing, x+side, y)
	turned, _, ok := b.Turn(entry, turn)
	return s, ok && turned == s.t
}

// newSlot takes the place of the T's centre.
func newSlot(b *board.Board, shape int, facing piece.Facing, x, y int) slot {
	s := slot{t: piece.Piece{System: piece.Modern, Kind: piece.T, Facing: facing, Cell: piece.Cell{X: int8(x - 1), Y: int8(y - 1)}}, shape: shape}
	rows := under(int(s.t.Shape().Height)) << (uint(y-1) & 63)
	for _, column := range b {
		s.gaps += (rows &^ column).Count()
	}
	s.gaps -= len(s.t.Shape().Cells)
	return s
}
