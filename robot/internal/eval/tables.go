package eval

import (
	"tetris/board"
	"tetris/piece"
)

// Feature is the number of one of the network's inputs. Each belongs to a
// table, and a state switches on one in each table or in each column of it.
type Feature uint16

// The ranges of the quantities that features tell apart.
const (
	headrooms   = 22 // from over the ceiling to 20 rows under it
	steepest    = 4
	stepSizes   = 2*steepest + 1
	stepPairs   = stepSizes * stepSizes
	covers      = 6
	holeCounts  = 3
	holeKinds   = 1 + covers*holeCounts*2
	counts      = 24
	readyCounts = 6
	slotGaps    = 10
	comboCounts = 8
)

// The first feature of each table.
const (
	headroomTable  Feature = 0
	surfaceTable           = headroomTable + board.Width*headrooms
	fittingTable           = surfaceTable + (board.Width-2)*stepPairs
	holeTable              = fittingTable + Feature(piece.All) + 1
	holeRowsTable          = holeTable + board.Width*holeKinds
	lidGapsTable           = holeRowsTable + counts
	breaksTable            = lidGapsTable + counts
	topTable               = breaksTable + counts
	readyTable             = topTable + headrooms
	commonFeatures         = readyTable + board.Width*readyCounts
	bankedTable            = commonFeatures
	slotTable              = bankedTable + bankings*tWaits
	heldTable              = slotTable + 1 + Feature(slotShapes*slotGaps)
	bagTable               = heldTable + Feature(piece.Z) + 1
	streakTable            = bagTable + Feature(piece.All) + 1
	cellsTable             = streakTable + 2*comboCounts
	allFeatures            = cellsTable + counts
)

// table names a run of features in a weights file.
type table struct {
	name       string
	first, end Feature
}

var tables = [...]table{
	{"headroom", headroomTable, surfaceTable},
	{"surface", surfaceTable, fittingTable},
	{"fitting_pieces", fittingTable, holeTable},
	{"holes", holeTable, holeRowsTable},
	{"rows_with_holes", holeRowsTable, lidGapsTable},
	{"gaps_over_top_hole", lidGapsTable, breaksTable},
	{"breaks_in_rows", breaksTable, topTable},
	{"least_headroom", topTable, readyTable},
	{"ready_rows", readyTable, commonFeatures},
	{"banked_spins", bankedTable, slotTable},
	{"open_slot", slotTable, heldTable},
	{"held", heldTable, bagTable},
	{"bag", bagTable, streakTable},
	{"streak", streakTable, cellsTable},
	{"few_cells", cellsTable, allFeatures},
}

// fittingPieces gives, for the two height steps across three columns, the
// kinds that can land there without leaving a hole. The I always can, on end,
// so its bit marks three level columns instead.
var fittingPieces = func() (sets [stepPairs]piece.Set) {
	for pair := range sets {
		var b board.Board
		middle := 2 * steepest
		for x, height := range [...]int{middle - (pair/stepSizes - steepest), middle, middle + pair%stepSizes - steepest} {
			b[x] = 1<<height - 1
		}
		for kind := range piece.All.Without(piece.I).Kinds() {
			if landsCleanly(&b, kind) {
				sets[pair] = sets[pair].With(kind)
			}
		}
		if b[0] == b[1] && b[1] == b[2] {
			sets[pair] = sets[pair].With(piece.I)
		}
	}
	return sets
}()

// landsCleanly looks at the board's first three columns only.
func landsCleanly(b *board.Board, kind piece.Kind) bool {
	for facing := range piece.Facing(4) {
		for x := int8(-1); x < 3; x++ {
			p := piece.Piece{System: piece.Modern, Kind: kind, Facing: facing, Cell: piece.Cell{X: x, Y: board.Visible}}
			if !b.Fits(p) || p.Corner().X+p.Shape().Width > 3 {
				continue
			}
			after := *b
			after.Place(b.Dropped(p))
			if after.Holes() == 0 {
				return true
			}
		}
	}
	return false
}
