package movegen

import (
	"math/bits"
	"slices"

	"tetris/board"
	"tetris/piece"
)

// Reachable is the generator of all that moves, quarter turns and soft drops
// reach with no gravity, tucks and spins included.
func Reachable(to []Placement, b *board.Board, from piece.Piece) []Placement {
	var f flood
	f.run(b, from)
	canSpin := from.Kind == piece.T && from.System == piece.Modern
	for facing := range piece.Facing(4) {
		shape := &f.forms[facing]
		if shape.twin != facing {
			continue
		}
		for x := range board.Width + 1 - int(shape.Width) {
			for rests := f.rests(facing, x); rests != 0; rests &= rests - 1 {
				placed := Placement{Piece: shape.at(from, facing, x, bits.TrailingZeros64(uint64(rests)))}
				if canSpin && cornered(b, placed.Piece) {
					placed.Spin = f.bestSpin(b, placed.Piece)
				}
				to = append(to, placed)
			}
		}
	}
	return to
}

// Uncovered is Reachable without the placements that lie under other cells.
func Uncovered(to []Placement, b *board.Board, from piece.Piece) []Placement {
	first := len(to)
	to = Reachable(to, b, from)
	kept := slices.DeleteFunc(to[first:], func(placed Placement) bool {
		return placed.Spin != board.NoSpin || b.Dropped(placed.Piece.Moved(0, board.Height-4-placed.Piece.Y)) != placed.Piece
	})
	return to[:first+len(kept)]
}

// cornered cheaply rules out most places as T-spins: any three corners
// include two that are opposite.
func cornered(b *board.Board, t piece.Piece) bool {
	return b.Filled(int(t.X), int(t.Y+2)) && b.Filled(int(t.X+2), int(t.Y)) ||
		b.Filled(int(t.X+2), int(t.Y+2)) && b.Filled(int(t.X), int(t.Y))
}

// bestSpin tries every reached place that a turn could bring the piece from.
func (f *flood) bestSpin(b *board.Board, target piece.Piece) (best board.Spin) {
	// The flood stops at the last resting place, maybe short of a place to turn from.
	for f.turn() {
		f.slide()
	}
	corner := target.Corner()
	for _, a := range &f.forms[target.Facing].arrivals {
		for _, kick := range a.kicks {
			x, y := int(corner.X-kick.X), int(corner.Y-kick.Y)
			if !f.reached[a.from].column(x).Has(y) {
				continue
			}
			if turned, spin, _ := b.Turn(f.forms[a.from].at(target, a.from, x, y), a.turn); turned == target {
				best = max(best, spin)
			}
		}
	}
	return best
}

// count returns how many placements Reachable would find.
func count(b *board.Board, from piece.Piece) (placements uint64) {
	var f flood
	f.run(b, from)
	for facing := range piece.Facing(4) {
		if f.forms[facing].twin != facing {
			continue
		}
		for x := range board.Width + 1 - int(f.forms[facing].Width) {
			placements += uint64(f.rests(facing, x).Count())
		}
	}
	return placements
}
