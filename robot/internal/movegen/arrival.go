package movegen

import (
	"tetris/board"
	"tetris/piece"
)

// arrival is a turn, as seen from the place where it ends.
//
// A turn tries its kicks in order and takes the first that fits. So it ends on
// a free place by its third kick, say, exactly when:
//
//	start        is reached,
//	earlier[0]   is blocked,
//	earlier[1]   is blocked.
//
// Each of these lies at a fixed offset from the end, so each is one AND for a
// whole column of ends.
type arrival struct {
	from  piece.Facing
	kicks []kick
}

// kick is one of a turn's tests, as offsets from the place where it ends.
type kick struct {
	// start leads to the place that was turned from.
	start offset
	// earlier leads to the places that the kicks before this one tried. The
	// kick of index i has i of them.
	earlier [8]offset
}

// newArrival describes the turn that ends in p's facing.
func newArrival(p piece.Piece, turn piece.Turn) arrival {
	before := p.Turned(piece.Clockwise + piece.Anticlockwise - turn)
	a := arrival{from: before.Facing}
	tests := before.Kicks(turn)
	for i, test := range tests {
		start, end := before.Corner(), p.Moved(test.X, test.Y).Corner()
		k := kick{start: offsetOf(start.X-end.X, start.Y-end.Y)}
		for j, earlier := range tests[:i] {
			k.earlier[j] = offsetOf(earlier.X-test.X, earlier.Y-test.Y)
		}
		a.kicks = append(a.kicks, k)
	}
	return a
}

// turnsInto returns those of the wanted free places of column x where a turn
// from a reached place ends.
func turnsInto[C column](shape *form, free *plane[C], reached *[4]plane[C], x int, wanted C) C {
	clockwise, anticlockwise := &shape.arrivals[0], &shape.arrivals[1]
	missing := uint64(wanted) << bias
	missing = withoutEnds(missing, x, clockwise.kicks, &reached[clockwise.from&3], free)
	if missing != 0 {
		missing = withoutEnds(missing, x, anticlockwise.kicks, &reached[anticlockwise.from&3], free)
	}
	return wanted &^ C(missing>>bias)
}

// withoutEnds takes from the missing rows of column x, which are raised by
// bias, those where one of the kicks ends.
func withoutEnds[C column](missing uint64, x int, kicks []kick, starts, free *plane[C]) uint64 {
	_, _ = free[0], starts[0] // One nil check, not one for each offset.
	for i := range kicks {
		k := &kicks[i]
		ends := starts.at(x, k.start) & missing
		for j := 0; j < i && ends != 0; j++ {
			ends &^= free.at(x, k.earlier[j&7])
		}
		missing &^= ends
	}
	return missing
}

// cornered cheaply rules out most places as T-spins. Any three corners include
// two that are opposite:
//
//	# . .      . . #
//	. T .  or  . T .
//	. . #      # . .
func cornered(b *board.Board, t piece.Piece) bool {
	left, right, bottom, top := int(t.X), int(t.X+2), int(t.Y), int(t.Y+2)
	return b.Filled(left, top) && b.Filled(right, bottom) || b.Filled(right, top) && b.Filled(left, bottom)
}
