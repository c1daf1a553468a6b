package piece

// clockwiseKicks are indexed by the facing before the turn.
type clockwiseKicks [4][]Cell

var (
	commonKicks = clockwiseKicks{
		North: {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		East:  {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		South: {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		West:  {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}.withOtherTurns()
	longKicks = clockwiseKicks{
		North: {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		East:  {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		South: {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		West:  {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
	}.withOtherTurns()
	plusKicks = withFlips(commonKicks, [4][]Cell{
		North: {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
		East:  {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
		South: {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
		West:  {{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}},
	})

	plusLongKicks = clockwiseKicks{
		North: {{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}},
		East:  {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		South: {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		West:  {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
	}.withMirrorImages()

	noKicks = []Cell{{0, 0}}

	pointing = [4]Cell{North: {0, 1}, East: {1, 0}, South: {0, -1}, West: {-1, 0}}
)

func (clockwise clockwiseKicks) withOtherTurns() (kicks [4][Anticlockwise + 1][]Cell) {
	for from, offsets := range clockwise {
		kicks[from][Clockwise] = offsets
		kicks[from][Flip] = []Cell{{0, 0}, pointing[from]}
		back := &kicks[(from+1)%4][Anticlockwise]
		for _, offset := range offsets {
			*back = append(*back, Cell{-offset.X, -offset.Y})
		}
	}
	return kicks
}

// withMirrorImages makes an anticlockwise turn the mirror image of a clockwise one, and not its way back.
func (clockwise clockwiseKicks) withMirrorImages() [4][Anticlockwise + 1][]Cell {
	kicks := clockwise.withOtherTurns()
	for from, offsets := range clockwise {
		image := kicks[(4-from)%4][Anticlockwise]
		for i, offset := range offsets {
			image[i] = Cell{-offset.X, offset.Y}
		}
	}
	return kicks
}

func withFlips(kicks [4][Anticlockwise + 1][]Cell, flips [4][]Cell) [4][Anticlockwise + 1][]Cell {
	for from := range kicks {
		kicks[from][Flip] = flips[from]
	}
	return kicks
}

// Kicks returns the offsets that the turn tries, in order, starting with no
// offset. Do not change them.
func (p Piece) Kicks(t Turn) []Cell {
	switch {
	case !p.System.HasKicks() || p.Kind == O:
		return noKicks
	case p.System == Plus && p.Kind == I:
		return plusLongKicks[p.Facing][t]
	case p.System == Plus:
		return plusKicks[p.Facing][t]
	case p.Kind == I:
		return longKicks[p.Facing][t]
	default:
		return commonKicks[p.Facing][t]
	}
}
