package movegen

import (
	"math/bits"

	"tetris/board"
	"tetris/piece"
)

// sweepHeight is the highest stack that a sweep can take: the rows of a packedBoard
// above it catch what spills over when the tallest piece is lowered.
const sweepHeight = packedRows - 3

// sweep works out, for all places at once, where a piece that starts above a
// low stack can get. It is the quick way for what is by far the commonest
// case; a flood does the same for any other.
type sweep struct {
	forms *[4]form
	// distinct counts the facings that look different. They come first.
	distinct piece.Facing
	// free and rests are set for the distinct facings, and so is reached until the piece is turned.
	free, rests, reached [4]packedBoard
	// missed holds the resting places that are not reached in any facing.
	missed [4]packedBoard
}

func sweepable(b *board.Board, from piece.Piece) bool {
	top := b.Top()
	return top <= sweepHeight && clearOf(top, from)
}

// fall reaches all that falls and moves to the side lead to, and reports
// whether that left any place for a turn to lead to.
func (s *sweep) fall(b *board.Board, from piece.Piece) (placesRemain bool) {
	// stack[x] has, at each place, the cell that is x columns to its right.
	var stack [4]packedBoard
	stack[0] = packBoard(b)
	stack[1] = stack[0].left()
	stack[2] = stack[1].left()
	stack[3] = stack[2].left()

	s.forms = formsOf(from)
	s.distinct = s.forms[0].distinct
	for facing := range s.distinct {
		shape := &s.forms[facing&3]
		c := &shape.Cells
		blocked := stack[0].lowered(c[0].Y).or(stack[c[1].X&3].lowered(c[1].Y)).
			or(stack[c[2].X&3].lowered(c[2].Y)).or(stack[c[3].X&3].lowered(c[3].Y)).below(sweepHeight)
		free := shape.betweenWalls.without(blocked)
		s.free[facing&3], s.reached[facing&3], s.rests[facing&3] = free, free, free.bottoms()
		if blocked.solid() {
			continue
		}
		covered := blocked.shadow().and(free)
		if covered.empty() {
			continue
		}
		left := spread(free.without(covered), covered)
		if !left.empty() {
			s.reached[facing&3], s.missed[facing&3] = s.free[facing&3].without(left), s.rests[facing&3].and(left)
			placesRemain = true
		}
	}
	return placesRemain
}

// spread returns the wanted places that are left when steps have led from the
// reached ones to all that they can.
func spread(reached, wanted packedBoard) (left packedBoard) {
	for {
		reached = reached.left().or(reached.right()).or(reached.lowered(1)).and(wanted)
		if reached.empty() {
			return wanted
		}
		wanted = wanted.without(reached)
		if wanted.empty() {
			return wanted
		}
	}
}

// turn reaches what turns lead to, and writes the places of every facing to
// reached. Unless it is to be thorough, it stops at the last resting place.
func (s *sweep) turn(reached *[4]plane[int16], thorough bool) {
	for facing := range piece.Facing(4) {
		s.reached[facing] = s.reached[s.forms[facing].twin&3]
		s.reached[facing].unpack(&reached[facing])
	}
	// A facing is stale while it may gain from a neighbour that has gained.
	for stale, facing := allFacings, piece.North; stale != 0; facing = (facing + 1) & 3 {
		if stale>>facing&1 == 0 {
			continue
		}
		stale &^= 1 << facing
		if !s.turnTo(facing, reached) {
			continue
		}
		if !thorough && s.missed[0].or(s.missed[1]).or(s.missed[2]).or(s.missed[3]).empty() {
			return
		}
		stale |= besides(facing)
	}
}

// turnTo reaches what one turn to a facing leads to, and reports whether any was new.
func (s *sweep) turnTo(facing piece.Facing, reached *[4]plane[int16]) bool {
	shape, own := &s.forms[facing&3], &reached[facing&3]
	twin := shape.twin & 3
	wanted := s.free[twin].without(s.reached[facing&3])
	if wanted.empty() {
		return false
	}
	var free plane[int16]
	s.free[twin].unpack(&free)
	var found int16
	for pending := wanted.columns(); pending != 0; pending &= pending - 1 {
		x := bits.TrailingZeros16(pending) & 15
		places := turnsInto(shape, &free, reached, x, free[x]&^own[x])
		own[x] |= places
		found |= places
	}
	if found == 0 {
		return false
	}
	turned := pack(own)
	left := spread(turned, wanted.without(turned))
	s.reached[facing&3], s.missed[twin] = s.free[twin].without(left), s.missed[twin].and(left)
	s.reached[facing&3].unpack(own)
	return true
}

// found returns the reached resting places of a facing and of those that look like it.
func (s *sweep) found(facing piece.Facing) packedBoard {
	return s.rests[facing&3].without(s.missed[facing&3])
}

// swept is what a sweep finds.
type swept struct {
	// reached is set for every facing if the sweep was thorough, and rests for the distinct ones.
	reached, rests [4]plane[int16]
}

func (s *swept) runPlain(b *board.Board, from piece.Piece, thorough bool) (placements int) {
	var plain sweep
	if plain.fall(b, from) || thorough {
		plain.turn(&s.reached, thorough)
	}
	for facing := range plain.distinct {
		plain.found(facing).unpack(&s.rests[facing&3])
		placements += plain.found(facing).count()
	}
	return placements
}

func (s *swept) placements(to []Placement, from piece.Piece) []Placement {
	forms := formsOf(from)
	for facing := range forms[0].distinct {
		rests, origin := pack(&s.rests[facing&3]), forms[facing&3].at(from, facing, 0, 0)
		for _, word := range [...]uint64{rests.a, rests.b, rests.c} {
			for ; word != 0; word &= word - 1 {
				place := uint8(bits.TrailingZeros64(word))
				to = append(to, Placement{Piece: origin.Moved(int8(place/packedRows), int8(place%packedRows))})
			}
			origin.X += 64 / packedRows
		}
	}
	return to
}
