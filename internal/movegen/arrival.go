package movegen

import (
	"tetris/board"
	"tetris/piece"
)

// plane holds, for each column, the rows where a box's corner may be. It is
// padded with empty columns, and indexed modulo its length, so that steps
// through either wall need no test.
type plane[C column] [16]C

// column is a set of rows. An int16 has only the lowest, and its sign stands
// for all the rest.
type column interface{ board.Rows | int16 }

// arrival is a quarter turn, as seen from the place where it ends.
type arrival struct {
	from  piece.Facing
	turn  piece.Turn
	kicks []kick
}

// kick is one of a turn's tests.
type kick struct {
	// start leads to the place that was turned from.
	start look
	// earlier leads to the places that the tests before this one tried.
	earlier [4]look
}

// look leads from one place to another: it is the step to that column, and
// the shift that brings its row in line, headroom rows up.
type look struct {
	dx   int8
	lift uint8
}

// headroom is more than the rows between any two places of one turn.
const headroom = 8

func lookAt(dx, dy int8) look { return look{dx, uint8(headroom - dy)} }

// at returns the column that a look from column x leads to.
func (p *plane[C]) at(x int, l look) uint64 { return uint64(p[(x+int(l.dx))&15]) << (l.lift & 63) }

// newArrival describes the turn that ends in p's facing.
func newArrival(p piece.Piece, turn piece.Turn) arrival {
	before := p.Turned(piece.Clockwise + piece.Anticlockwise - turn)
	a, offsets := arrival{from: before.Facing, turn: turn}, before.Kicks(turn)
	for i, offset := range offsets {
		start, end := before.Corner(), p.Moved(offset.X, offset.Y).Corner()
		k := kick{start: lookAt(start.X-end.X, start.Y-end.Y)}
		for j, earlier := range offsets[:i] {
			k.earlier[j] = lookAt(earlier.X-offset.X, earlier.Y-offset.Y)
		}
		a.kicks = append(a.kicks, k)
	}
	return a
}

// turnsInto returns those of the wanted free places of column x where a turn
// from a reached place ends.
func turnsInto[C column](shape *form, free *plane[C], reached *[4]plane[C], x int, wanted C) C {
	a, b := &shape.arrivals[0], &shape.arrivals[1]
	missing := missedBy(a.kicks, free, &reached[a.from&3], x, uint64(wanted)<<headroom)
	if missing != 0 {
		missing = missedBy(b.kicks, free, &reached[b.from&3], x, missing)
	}
	return wanted &^ C(missing>>headroom)
}

// missedBy takes from missing the places where a kick is the first that fits.
func missedBy[C column](kicks []kick, free, starts *plane[C], x int, missing uint64) uint64 {
	_, _ = free[0], starts[0] // One nil check, not one for each look.
	for i := range kicks {
		k := &kicks[i]
		ends := starts.at(x, k.start) & missing
		for j := 0; ends != 0; j++ {
			if j == i {
				missing &^= ends
				break
			}
			ends &^= free.at(x, k.earlier[j&3])
		}
	}
	return missing
}

// cornered cheaply rules out most places as T-spins: any three corners
// include two that are opposite.
func cornered(b *board.Board, t piece.Piece) bool {
	return b.Filled(int(t.X), int(t.Y+2)) && b.Filled(int(t.X+2), int(t.Y)) ||
		b.Filled(int(t.X+2), int(t.Y+2)) && b.Filled(int(t.X), int(t.Y))
}

// bestSpin tries every reached place that a turn could bring a T from.
func bestSpin[C column](b *board.Board, reached *[4]plane[C], target piece.Piece) (best board.Spin) {
	shapes, corner := formsOf(target), target.Corner()
	for _, a := range &shapes[target.Facing].arrivals {
		for _, k := range a.kicks {
			x, y := int(corner.X+k.start.dx), int(corner.Y)+headroom-int(k.start.lift)
			if !board.Rows(reached[a.from][x&15]).Has(y) {
				continue
			}
			if turned, spin, _ := b.Turn(shapes[a.from].at(target, a.from, x, y), a.turn); turned == target {
				best = max(best, spin)
			}
		}
	}
	return best
}
