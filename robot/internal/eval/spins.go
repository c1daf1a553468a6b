package eval

import (
	"math/bits"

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
)

type slotShape int

const (
	doubleSlot slotShape = iota
	tripleSlot
	rooflessSlot
	slotShapes
)

// slot is a place for a T-spin.
type slot struct {
	t     piece.Piece
	shape slotShape
	// gaps counts the empty cells that its rows would still have.
	gaps int
}

// describeSpins lists the features of Modern play. It returns the state's
// board, or spare if there were ready T-spins to make on that.
func describeSpins(s *State, spare *board.Board, list *[6]Feature) *board.Board {
	b, cells, banked := &s.Board, counts*2, 0
	if b.Top() <= 4 {
		cells = 0
		for _, column := range b {
			cells += column.Count()
		}
	}
	open, found := bestSlot(b)
	for i := 0; i < maxBanked && found && open.gaps == 0 && open.shape != rooflessSlot; i++ {
		banked = 2*banked + 1 + int(open.shape)
		*spare, b = *b, spare
		b.Place(open.t)
		b.ClearFullRows()
		open, found = bestSlot(b)
	}
	wait := 4*clamp(s.Bag.Len()-1, 7) + 2*flag(s.Held == piece.T) + flag(s.Bag.Has(piece.T))
	list[0] = slotTable + flag(found)*(1+Feature(open.shape*slotGaps)+clamp(open.gaps, slotGaps))
	list[1] = bankedTable + Feature(banked*tWaits) + wait
	list[2] = heldTable + Feature(s.Held)
	list[3] = bagTable + Feature(s.Bag)
	list[4] = streakTable + 2*clamp(s.Streak.Clears, comboCounts) + flag(s.Streak.BackToBack)
	list[5] = cellsTable + clamp(cells/2, counts)
	return b
}

// bestSlot returns the slot that is nearest to ready.
func bestSlot(b *board.Board) (best slot, found bool) {
	consider := func(s slot) {
		if !found || s.distance() < best.distance() {
			best, found = s, true
		}
	}
	for columns := slotColumns(b); columns != 0; columns &= columns - 1 {
		x := bits.TrailingZeros(columns)
		left, middle, right := b[x-1], b[x], b[x+1]
		if y := min(left.Top(), right.Top()); notched(left, middle, right) {
			shape := doubleSlot
			if left.Top() == right.Top() {
				shape = rooflessSlot
			}
			consider(newSlot(b, shape, piece.South, x, y))
		}
		for _, side := range [...]int{-1, 1} {
			if s, ok := tripleAt(b, x, side); ok {
				consider(s)
			}
		}
	}
	return best, found
}

func (s *slot) distance() int { return 2*s.gaps + 5*int(s.shape/rooflessSlot) }

// plainSlotColumns has a bit for each column that may be the middle of a slot.
// The vector code does the same.
func plainSlotColumns(b *board.Board, hidden int) (columns uint) {
	for x := 1; x < board.Width-1; x++ {
		left, middle, right := b[x-1]>>hidden, b[x]>>hidden, b[x+1]>>hidden
		if notched(left, middle, right) || undercut(middle) {
			columns |= 1 << x
		}
	}
	return columns
}

func slotColumns(b *board.Board) uint { return findSlotColumns(b, max(0, b.Top()-window)) }

// notched reports whether a T that points down could rest its bar on the lower
// side, over a notch, with either a roof over its other end or nothing at all.
func notched(left, middle, right board.Rows) bool {
	y := min(left.Top(), right.Top())
	if y <= middle.Top() {
		return false
	}
	higher := max(left, right) >> (y - 1)
	return higher == 1 || higher&0b111 == 0b101
}

// undercut reports whether a column has a one-cell notch just under its top cell.
func undercut(column board.Rows) bool {
	return column.Top() >= 3 && column>>(column.Top()-3) == 0b101
}

// tripleAt tests for a T whose point fills column x's undercut and whose bar
// stands to the given side of it. It enters by sliding along the top of
// column x, under a roof, and is kicked down.
func tripleAt(b *board.Board, x, side int) (slot, bool) {
	top, outside := b[x].Top(), x-2*side
	if !undercut(b[x]) || b[x+side]>>(top-3)&0b11111 != 0b10000 || b[x-side].Top() > top ||
		outside < 0 || outside >= board.Width || b[outside].Top() > top {
		return slot{}, false
	}
	turn, facing := piece.Clockwise, piece.East
	if side > 0 {
		turn, facing = piece.Anticlockwise, piece.West
	}
	s := newSlot(b, tripleSlot, facing, x+side, top-2)
	turned, _, ok := b.Turn(tAt(piece.North, x, top), turn)
	return s, ok && turned == s.t
}

// tAt takes the place of the T's centre.
func tAt(facing piece.Facing, x, y int) piece.Piece {
	return piece.Piece{System: piece.Modern, Kind: piece.T, Facing: facing, Cell: piece.Cell{X: int8(x - 1), Y: int8(y - 1)}}
}

func newSlot(b *board.Board, shape slotShape, facing piece.Facing, x, y int) slot {
	t := tAt(facing, x, y)
	height := t.Shape().Height
	// The slot's rows of all ten columns fit in one word.
	var rows board.Rows
	for _, column := range b {
		rows = rows<<4 | column>>(uint(y-1)&63)&(1<<(height&3)-1)
	}
	return slot{t: t, shape: shape, gaps: board.Width*int(height) - rows.Count() - len(t.Shape().Cells)}
}
