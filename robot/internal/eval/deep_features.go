package eval

import (
	"tetris/board"
	"tetris/robot/internal/movegen"
	"tetris/robot/internal/solver"
)

// A deep network has all the features of a small one, and these. They describe
// the rows around the stack's lowest column, which are the next to clear.
const (
	rowsUnder = 4
	rowsSeen  = 12
	// rowKinds counts a row's filled cells, times whether it has no hole, one or more.
	rowKinds = 3 * (board.Width + 1)
	// wholeRows is how many rows are told cell by cell: from the one under the lowest column's top.
	wholeRows   = 3
	rowPatterns = 1 << board.Width
	tallest     = 32
	longCombo   = 16
	deepestDig  = 16

	// These tell how near a perfect clear is.
	cellCounts   = 64
	piecesNeeded = 16
	excesses     = 5
	bagSizes     = 8

	rowTable     = allFeatures
	patternTable = rowTable + rowsSeen*rowKinds
	middleTable  = patternTable + wholeRows*rowPatterns
	highestTable = middleTable + tallest
	lowestTable  = highestTable + tallest
	comboTable   = lowestTable + tallest
	digTable     = comboTable + longCombo

	countTable  = digTable + deepestDig
	clearTable  = countTable + cellCounts
	parityTable = clearTable + (movegen.LowRows+1)*piecesNeeded*2
	neededTable = parityTable + excesses*piecesNeeded
	// DeepFeatures is the number of a deep network's inputs.
	DeepFeatures = neededTable + piecesNeeded*bagSizes
)

// Where each group of a deep network's features is in the list.
const (
	modernSlots  = stackSlots
	rowSlots     = modernSlots + 6
	patternSlots = rowSlots + rowsSeen
	heightSlots  = patternSlots + wholeRows
	clearSlots   = heightSlots + 5
	deepSlots    = clearSlots + 4
)

// DeepDescription lists the inputs of a deep network that a state switches on.
type DeepDescription struct{ list [deepSlots]Feature }

// List returns the features.
func (f *DeepDescription) List() []Feature { return f.list[:] }

// Describe lists a state's features. Most are of the board as it will be once its ready T-spins are made.
func (f *DeepDescription) Describe(s *State) {
	var spare board.Board
	var modern [6]Feature
	b := describeSpins(s, &spare, &modern)
	top, lowest := b.Top(), lowestTop(b)
	// Unlike a small network's, the window never leaves the lowest column behind:
	// a wide well has all its play at the bottom. What sticks out of it is cut off.
	hidden := max(0, min(top-window, lowest-rowsUnder))
	if top > hidden+window {
		spare, b = cutOff(b, hidden+window), &spare
	}
	describeStack((*featureList)(f.list[:]), b, hidden, int(s.Ceiling)-hidden)
	f.list[stackSlots-1] = topTable + clamp(int(s.Ceiling)-top+1, headrooms)
	*(*[6]Feature)(f.list[modernSlots:]) = modern
	describeRows(f, b, hidden, lowest-hidden)

	b = &s.Board
	f.list[heightSlots] = middleTable + clamp((b[3]|b[4]|b[5]|b[6]).Top(), tallest)
	f.list[heightSlots+1] = highestTable + clamp(b.Top(), tallest)
	f.list[heightSlots+2] = lowestTable + clamp(lowest, tallest)
	f.list[heightSlots+3] = comboTable + clamp(s.Streak.Clears, longCombo)
	f.list[heightSlots+4] = digTable + clamp(int(s.ToDig), deepestDig)
	describeClear((*[4]Feature)(f.list[clearSlots:]), s)
}

// describeClear tells how far a low board is from a perfect clear, which a
// network could not count for itself.
func describeClear(list *[4]Feature, s *State) {
	var p solver.Prospect
	if s.Board.Top() <= solver.MaxHeight {
		p = solver.ProspectOf(&s.Board)
	}
	cells := s.Board.Cells()
	if cells >= cellCounts {
		cells = cellCounts - 4 + cells%4
	}
	needed := Feature(p.Pieces)
	*list = [...]Feature{
		countTable + Feature(cells),
		clearTable + 2*(Feature(p.Height)*piecesNeeded+needed) + flag(p.Divides),
		parityTable + clamp(p.Excess, excesses)*piecesNeeded + needed,
		neededTable + needed*bagSizes + Feature(s.Bag.Len()),
	}
}

// lowestTop returns the height of the lowest column, which is the least as a number too.
func lowestTop(b *board.Board) int {
	return min(b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7], b[8], b[9]).Top()
}

// cutOff ends the columns that are higher than some rows with a cell in the last of them.
func cutOff(b *board.Board, rows int) (cut board.Board) {
	for x, column := range b {
		if column.Top() > rows {
			column = column&(1<<rows-1) | 1<<(rows-1)
		}
		cut[x] = column
	}
	return cut
}

// plainDescribeRows tells the rows around the given row of the window. Rows
// under the window count as full. The vector code does the same.
func plainDescribeRows(f *DeepDescription, b *board.Board, hidden, lowest int) {
	// Each byte of these counts one row's cells or holes.
	var cells, holes [2]uint64
	var patterns [wholeRows]Feature
	for x, column := range b {
		filled := (column>>hidden<<rowsUnder | (1<<rowsUnder - 1)) >> lowest
		gaps := (1<<filled.Top() - 1) &^ filled
		cells[0], cells[1] = cells[0]+byteForBit[uint8(filled)], cells[1]+byteForBit[uint8(filled>>8)]
		holes[0], holes[1] = holes[0]+byteForBit[uint8(gaps)], holes[1]+byteForBit[uint8(gaps>>8)]
		for i := range patterns {
			patterns[i] |= Feature(filled>>(rowsUnder-1+i)&1) << x
		}
	}
	for i := range rowsSeen {
		f.list[rowSlots+i] = rowTable + Feature(i*rowKinds) + 3*Feature(uint8(cells[i/8]>>(i%8*8))) + Feature(min(uint8(holes[i/8]>>(i%8*8)), 2))
	}
	for i, pattern := range patterns {
		f.list[patternSlots+i] = patternTable + Feature(i*rowPatterns) + pattern
	}
}

// byteForBit gives each bit of a byte a byte of its own.
var byteForBit = func() (spread [256]uint64) {
	for i := range spread {
		for bit := range 8 {
			spread[i] |= uint64(i>>bit&1) << (8 * bit)
		}
	}
	return spread
}()
