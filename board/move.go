package board

import (
	"slices"

	"tetris/piece"
)

// Fits reports whether the piece lies inside the well, on empty cells.
func (b *Board) Fits(p piece.Piece) bool {
	shape := p.Shape()
	x, y := int(p.X)+int(shape.Corner.X), int(p.Y)+int(shape.Corner.Y)
	if x < 0 || y < 0 || x+int(shape.Width) > Width || y+int(shape.Height) > Height {
		return false
	}
	for i, column := range b[x : x+int(shape.Width)] {
		if column>>(uint(y)%64)&Rows(shape.Columns[i]) != 0 {
			return false
		}
	}
	return true
}

// Rests reports whether the piece cannot step down.
func (b *Board) Rests(p piece.Piece) bool { return !b.Fits(p.Moved(0, -1)) }

// Dropped returns where a piece that fits comes to rest if it falls straight.
func (b *Board) Dropped(p piece.Piece) piece.Piece {
	fall, corner := Height, p.Corner()
	for _, cell := range &p.Shape().Cells {
		y := int(corner.Y + cell.Y)
		below := b[corner.X+cell.X] & (1<<(uint(y)%64) - 1)
		fall = min(fall, y-below.Top())
	}
	return p.Moved(0, int8(-fall))
}

// Covers reports whether a piece lies under an overhang, where no plain drop reaches.
func (b *Board) Covers(p piece.Piece) bool {
	cells := p.Cells()
	return slices.ContainsFunc(cells[:], func(c piece.Cell) bool { return b[c.X].Top() > int(c.Y) })
}

// Stuck reports whether a piece can step in no direction. Only a turn brings it to such a place.
func (b *Board) Stuck(p piece.Piece) bool {
	return !b.Fits(p.Moved(0, 1)) && !b.Fits(p.Moved(-1, 0)) && !b.Fits(p.Moved(1, 0)) && b.Rests(p)
}

// Spin says whether a piece was turned into a tight place.
type Spin uint8

// The spins, from the least rewarded.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// farKick is the fifth test, which always makes a T-spin a full one.
const farKick = 4

// Turn turns the piece by the first of its kicks that fits, and says what spin
// it would be if it locked there. If none fits, ok is false.
func (b *Board) Turn(p piece.Piece, t piece.Turn) (turned piece.Piece, spin Spin, ok bool) {
	for kick, offset := range p.Kicks(t) {
		turned = p.Turned(t).Moved(offset.X, offset.Y)
		if b.Fits(turned) {
			return turned, b.spin(turned, kick), true
		}
	}
	return p, NoSpin, false
}

// BestSpin returns the best spin with which a quarter turn, or one of some others, brings a piece to
// its place, from any place where it fits and that reached accepts.
func (b *Board) BestSpin(p piece.Piece, reached func(piece.Piece) bool, others ...piece.Turn) (best Spin) {
	turns := [3]piece.Turn{piece.Clockwise, piece.Anticlockwise}
	for _, turn := range append(turns[:2], others...) {
		back := p.Turned(piece.Clockwise + piece.Anticlockwise - turn)
		for _, kick := range back.Kicks(turn) {
			from := back.Moved(-kick.X, -kick.Y)
			if !reached(from) || !b.Fits(from) {
				continue
			}
			if turned, spin, _ := b.Turn(from, turn); turned == p {
				best = max(best, spin)
			}
		}
	}
	return best
}

// corners of a T's matrix, clockwise: a T points between corners[facing] and the next.
var corners = [4]piece.Cell{{X: 0, Y: 2}, {X: 2, Y: 2}, {X: 2, Y: 0}, {X: 0, Y: 0}}

func (b *Board) spin(p piece.Piece, kick int) Spin {
	if p.Kind != piece.T || p.System.Shapes() != piece.Modern {
		return NoSpin
	}
	filled, inFront := 0, 0
	for i := range piece.Facing(4) {
		if corner := corners[(p.Facing+i)%4]; b.Filled(int(p.X+corner.X), int(p.Y+corner.Y)) {
			filled++
			if i < 2 {
				inFront++
			}
		}
	}
	switch {
	case filled < 3:
		return NoSpin
	case inFront == 2 || kick == farKick:
		return FullSpin
	default:
		return MiniSpin
	}
}
