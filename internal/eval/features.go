package eval

import (
	"tetris/board"
	"tetris/piece"
)

// Features lists the inputs that a state switches on.
type Features struct {
	list  [40]Feature
	count int
}

// List returns the features.
func (f *Features) List() []Feature { return f.list[:f.count] }

// Where Describe puts each group in the list.
const (
	headroomSlots = 0
	holeSlots     = headroomSlots + board.Width
	surfaceSlots  = holeSlots + board.Width
	singleSlots   = surfaceSlots + board.Width - 2
)

type heights [board.Width]int

func (h *heights) measure(b *board.Board) {
	for x := range b {
		h[x] = b[x].Top()
	}
}

func clamp(n, limit int) Feature { return Feature(max(0, min(n, limit-1))) }

func under(height int) board.Rows { return 1<<(uint(height)&63) - 1 }

func (f *Features) add(feature Feature) {
	f.list[f.count] = feature
	f.count++
}

// Describe lists a state's features. With spins it adds those of Modern play,
// and describes the board as it will be once its ready T-spins are made.
func (f *Features) Describe(s *State, spins bool) {
	var h heights
	b := &s.Board
	h.measure(b)
	f.count = singleSlots
	if spins {
		afterSpins := s.Board
		f.describeSpins(s, &afterSpins, &h)
		b = &afterSpins
	}
	f.describeSurface(&h, int(s.Ceiling))
	f.describeHoles(b, &h)
	f.describeWell(b, &h)
}

func (f *Features) describeSurface(h *heights, ceiling int) {
	top := 0
	for x, height := range h {
		f.list[headroomSlots+x] = headroomTable + Feature(x*headrooms) + clamp(ceiling-height+1, headrooms)
		top = max(top, height)
	}
	var fitting piece.Set
	left := clamp(h[1]-h[0]+steepest, stepSizes)
	for x := range board.Width - 2 {
		right := clamp(h[x+2]-h[x+1]+steepest, stepSizes)
		pair := left*stepSizes + right
		f.list[surfaceSlots+x] = surfaceTable + Feature(x*stepPairs) + pair
		fitting |= fittingPieces[pair]
		left = right
	}
	f.add(fittingTable + Feature(fitting))
	f.add(topTable + clamp(ceiling-top+1, headrooms))
}

// describeHoles tells, for each column, how deep its top hole lies, how many
// it has, and whether one is open to the side.
func (f *Features) describeHoles(b *board.Board, h *heights) {
	var holeRows board.Rows
	for x := range b {
		holes, kind := under(h[x])&^b[x], Feature(0)
		if holes != 0 {
			holeRows |= holes
			topHole := holes.Top()
			kind = 1 + 2*(clamp(h[x]-topHole-1, covers)*holeCounts+clamp(holes.Count()-1, holeCounts))
			if min(h[max(x-1, 0)], h[min(x+1, board.Width-1)]) < topHole {
				kind++
			}
		}
		f.list[holeSlots+x] = holeTable + Feature(x*holeKinds) + kind
	}
	lidGaps, breaks := 0, 0
	if holeRows != 0 {
		lidGaps, breaks = measureMess(b, holeRows)
	}
	f.add(holeRowsTable + clamp(holeRows.Count(), counts))
	f.add(lidGapsTable + clamp(lidGaps, counts))
	f.add(breaksTable + clamp(breaks/2, counts))
}

// measureMess counts the empty cells in the rows that must clear to open the
// top hole, and the changes between filled and empty along rows with holes.
func measureMess(b *board.Board, holeRows board.Rows) (lidGaps, breaks int) {
	topHole := uint(holeRows.Top()-1) & 63
	var lid board.Rows
	for _, column := range b {
		lid |= column & (column>>topHole&1 - 1)
	}
	lid &^= under(int(topHole))
	previous := holeRows
	for _, column := range b {
		lidGaps += (lid &^ column).Count()
		breaks += ((previous ^ column) & holeRows).Count()
		previous = column
	}
	return lidGaps, breaks + (holeRows &^ previous).Count()
}

// describeWell counts the rows that an I would clear in the lowest column.
func (f *Features) describeWell(b *board.Board, h *heights) {
	lowest := h[0] << 4
	for x := range h {
		lowest = min(lowest, h[x]<<4|x)
	}
	well, floor := lowest&15, uint(lowest>>4)&63
	others := *b
	others[well] = ^board.Rows(0)
	ready := (others[0] & others[1] & others[2] & others[3] & others[4] & others[5] & others[6] & others[7] & others[8] & others[9]) >> floor
	f.add(readyTable + Feature(well*readyCounts) + clamp((ready&^(ready+1)).Count(), readyCounts))
}
