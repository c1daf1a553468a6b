//go:build !purego

package published

import (
	"math"
	"slices"

	"golang.org/x/sys/cpu"

	"tetris/board"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
)

// vectorCeiling is the highest well whose columns a float32 holds exactly,
// which is how the vector code finds their heights.
const vectorCeiling = 23

// lanes is a vector register: one number for each of eight drops.
type lanes [8]int32

func every[T eval.Value | int](n T) (l lanes) {
	for i := range l {
		l[i] = int32(n)
	}
	return l
}

// batch is eight drops of one kind, on the floor.
type batch struct {
	// undersides is out of any stack's reach in the columns that a drop misses.
	cells, undersides [board.Width]lanes
	height            lanes
	// tieBreak falls with the drop's place in its kind's list.
	tieBreak lanes
}

// tieBits is the room under a value for a tieBreak.
const (
	tieBits  = 6
	lastTie  = 1<<tieBits - 1
	tooHigh  = 2 * board.Height
	noChoice = math.MinInt32
)

var floorDrops, batches = func() (drops [piece.Z + 1][]movegen.Placement, all [piece.Z + 1][]batch) {
	for kind := range piece.All.Kinds() {
		drops[kind] = movegen.Drops(board.Height)(nil, &board.Board{}, piece.Piece{Kind: kind})
		for eight := range slices.Chunk(drops[kind], len(lanes{})) {
			all[kind] = append(all[kind], newBatch(eight, len(all[kind])*len(lanes{})))
		}
	}
	return drops, all
}()

func newBatch(drops []movegen.Placement, first int) batch {
	b := batch{height: every(tooHigh)}
	for lane, drop := range drops {
		var alone board.Board
		alone.Place(drop.Piece)
		b.height[lane], b.tieBreak[lane] = int32(alone.Top()), int32(lastTie-first-lane)
		for x, cells := range alone {
			b.cells[x][lane], b.undersides[x][lane] = int32(cells), tooHigh
			if cells != 0 {
				b.undersides[x][lane] = int32(cells.Top() - cells.Count())
			}
		}
	}
	return b
}

// vectorSetup holds the assembly's constants. It finds the fields' offsets in go_asm.h.
type vectorSetup struct {
	landingHeight, erodedCells, rowTransitions, columnTransitions lanes
	holes, wells, holeDepth, rowsWithHoles, diversity             lanes

	ceiling, wall, noChoice, one, two, width, steps, floatBias lanes
	// These count bits, four at a time: plainly, and by their places in a byte's low and high halves.
	lowNibbles, counts, lowPlaces, highPlaces lanes
	// These add a lane's bytes: plainly, and by the places of their first bits.
	byteOnes, bytePlaces, wordOnes lanes

	// Work is on the heap with the rest, which aligns it as the stack would not.
	Work vectorWork
}

// vectorWork is the assembly's working memory.
type vectorWork struct {
	// Columns lie between two walls. Heights are from before the drop.
	Columns [board.Width + 2]lanes
	Heights [board.Width]lanes
	// Outside marks the drops that stick out of the well.
	Value, Buried, Best, Outside lanes
}

// nibbleTable adds, for each four bits, what each bit counts for.
func nibbleTable(worth ...int32) (table lanes) {
	for i := range 4 * len(table) {
		for bit := range worth {
			table[i/4] += int32(i%16>>bit&1) * worth[bit] << (i % 4 * 8)
		}
	}
	return table
}

func (c *Chooser) quickest() choice {
	if !cpu.X86.HasAVX2 || c.ceiling > vectorCeiling {
		return c.choosePlainly
	}
	w := c.weights
	setup := &vectorSetup{
		landingHeight: every(w.LandingHeight), erodedCells: every(w.ErodedCells), rowTransitions: every(w.RowTransitions),
		columnTransitions: every(w.ColumnTransitions), holes: every(w.Holes), wells: every(w.Wells),
		holeDepth: every(w.HoleDepth), rowsWithHoles: every(w.RowsWithHoles), diversity: every(w.Diversity),

		ceiling: every(c.ceiling), wall: every(int(under(c.ceiling))), noChoice: every(noChoice),
		one: every(1), two: every(2), width: every(board.Width), steps: every(0b11111), floatBias: every(127),
		lowNibbles: every(0x0f0f0f0f), counts: nibbleTable(1, 1, 1, 1), lowPlaces: nibbleTable(1, 2, 3, 4), highPlaces: nibbleTable(5, 6, 7, 8),
		byteOnes: every(0x01010101), bytePlaces: every(0x18100800), wordOnes: every(0x00010001),
	}
	return func(b *board.Board, kind piece.Kind) (piece.Piece, bool) {
		best := bestDrop(setup, b, batches[kind])
		if best == noChoice {
			return piece.Piece{}, false
		}
		return b.Dropped(floorDrops[kind][lastTie-best&lastTie].Piece.Moved(0, vectorCeiling)), true
	}
}

// bestDrop returns the highest value, with its drop's tieBreak below it. The
// values leave out terms that are the same for all drops.
//
//go:noescape
func bestDrop(setup *vectorSetup, b *board.Board, batches []batch) int32
