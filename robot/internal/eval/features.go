package eval

import (
	"math/bits"
	"slices"

	"tetris/board"
	"tetris/piece"
)

// Features lists the inputs that a state switches on.
type Features struct {
	list  featureList
	count int
}

// featureList has room for the vector code to store 16 at a time.
type featureList [singleSlots + 16]Feature

// List returns the features.
func (f *Features) List() []Feature { return f.list[:f.count] }

// Where each group of features is in the list.
const (
	headroomSlots = 0
	holeSlots     = headroomSlots + board.Width
	surfaceSlots  = holeSlots + board.Width
	singleSlots   = surfaceSlots + board.Width - 2
	stackSlots    = singleSlots + 6
)

// Describe lists a state's features. With spins it adds those of Modern play,
// and describes the board as it will be once its ready T-spins are made.
func (f *Features) Describe(s *State, spins bool) {
	b := &s.Board
	var afterSpins board.Board
	var modern [6]Feature
	if spins {
		b = describeSpins(s, &afterSpins, &modern)
	}
	top := b.Top()
	hidden := max(int(s.Floor), top-window)
	describeStack(&f.list, b, hidden, int(s.Ceiling)-hidden)
	f.list[stackSlots-1] = topTable + clamp(int(s.Ceiling)-top+1, headrooms)
	f.count = stackSlots
	if spins {
		f.count += copy(f.list[stackSlots:], modern[:])
	}
}

// window is how many of the stack's top rows are looked at. It lets a whole
// board fit in one vector register, and what lies deeper hardly bears on a move.
const window = 16

type (
	// stack holds the window's rows of each column.
	stack   [board.Width]uint16
	heights [board.Width]int
)

func clamp(n, limit int) Feature { return Feature(max(0, min(n, limit-1))) }

func under(height int) uint16 { return 1<<height - 1 }

// plainDescribeStack fills the list up to its last stack slot, from the board
// without its hidden lowest rows. The vector code does the same.
func plainDescribeStack(list *featureList, b *board.Board, hidden, ceiling int) {
	var (
		s stack
		h heights
	)
	for x := range b {
		s[x] = uint16(b[x] >> hidden)
		h[x] = bits.Len16(s[x])
		list[headroomSlots+x] = headroomTable + Feature(x*headrooms) + clamp(ceiling-h[x]+1, headrooms)
	}
	fitting := h.describeSurface(list[surfaceSlots:])
	holeRows := s.describeHoles(list[holeSlots:], &h)
	well := slices.Index(h[:], slices.Min(h[:]))
	*(*[5]Feature)(list[singleSlots:]) = [...]Feature{
		fittingTable + Feature(fitting),
		holeRowsTable + Feature(bits.OnesCount16(holeRows)),
		lidGapsTable + clamp(s.lidGaps(holeRows), counts),
		breaksTable + clamp(s.breaks(holeRows)/2, counts),
		readyTable + Feature(well*readyCounts) + clamp(s.readyRows(well), readyCounts),
	}
}

// describeSurface tells the two height steps across each three columns, and
// returns the kinds that fit somewhere without leaving a hole.
func (h *heights) describeSurface(list []Feature) (fitting piece.Set) {
	for x := range board.Width - 2 {
		pair := clamp(h[x+1]-h[x]+steepest, stepSizes)*stepSizes + clamp(h[x+2]-h[x+1]+steepest, stepSizes)
		list[x] = surfaceTable + Feature(x*stepPairs) + pair
		fitting |= fittingPieces[pair]
	}
	return fitting
}

// describeHoles tells, for each column, how deep its top hole lies, how many
// it has, and whether one is open to the side. It returns the rows with holes.
func (s *stack) describeHoles(list []Feature, h *heights) (holeRows uint16) {
	for x, column := range s {
		holes, kind := under(h[x])&^column, Feature(0)
		if holes != 0 {
			holeRows |= holes
			topHole := bits.Len16(holes)
			kind = 1 + 2*(clamp(h[x]-topHole-1, covers)*holeCounts+clamp(bits.OnesCount16(holes)-1, holeCounts))
			kind += flag(min(h[max(x-1, 0)], h[min(x+1, board.Width-1)]) < topHole)
		}
		list[x] = holeTable + Feature(x*holeKinds) + kind
	}
	return holeRows
}

// lidGaps counts the empty cells in the rows that must clear to open the top hole.
func (s *stack) lidGaps(holeRows uint16) (gaps int) {
	if holeRows == 0 {
		return 0
	}
	topHole := bits.Len16(holeRows) - 1
	var lid uint16
	for _, column := range s {
		if column>>topHole&1 == 0 {
			lid |= column &^ under(topHole)
		}
	}
	for _, column := range s {
		gaps += bits.OnesCount16(lid &^ column)
	}
	return gaps
}

// breaks counts the changes between filled and empty along the rows, walls included.
func (s *stack) breaks(rows uint16) (changes int) {
	left := rows
	for _, column := range s {
		changes += bits.OnesCount16((left ^ column) & rows)
		left = column
	}
	return changes + bits.OnesCount16(rows&^left)
}

// readyRows counts the rows that filling the well's column would clear, from its floor up.
func (s *stack) readyRows(well int) int {
	ready := ^uint16(0)
	for x, column := range s {
		if x != well {
			ready &= column
		}
	}
	return bits.TrailingZeros16(^(ready >> bits.Len16(s[well])))
}

func flag(set bool) Feature {
	if set {
		return 1
	}
	return 0
}
