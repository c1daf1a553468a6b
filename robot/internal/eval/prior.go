package eval

import (
	"tetris/board"
	"tetris/piece"
	"tetris/robot/internal/movegen"
)

// Odds is the natural logarithm of the odds that a placement is among the best of its position, in eighths.
type Odds int16

// OddsUnit is the Odds of e to 1.
const OddsUnit = 8

// The ranges of the quantities that a prior tells apart.
const (
	facedKinds = 7 * 4
	// A column under a piece touches it, leaves one cell, leaves more, or covers it.
	// This counts the ways for three columns. The flat I, with four, has a table of its own.
	undersides = 4 * 4 * 4
	// A column beside a piece ends below its lowest row, or 0, 1, 2 or more rows up it.
	sides = 5 * 5

	fitTable    = 0
	columnTable = fitTable + (facedKinds+4)*undersides*sides
	levelTable  = columnTable + facedKinds*board.Width*board.Width

	// PriorSize is the number of a prior's weights.
	PriorSize = levelTable + tallest*tallest
)

// Prior guesses, at a tenth of the cost of judging it, whether a placement is
// worth judging. Its odds are the sum of three weights: for how the piece fits
// its neighbours, for its column and the lowest column, and for their heights.
type Prior [PriorSize]int8

// Clues are the three weights of a prior that a placement adds up.
type Clues [3]uint16

// Surface is what a prior needs to know of a board.
type Surface struct {
	board *board.Board
	// heights has a wall on either side.
	heights [16]int8
	well    int
	// fullBefore and fullFrom hold the rows that are full left of a column, and from it on.
	fullBefore, fullFrom [16]board.Rows
}

// Survey describes a board, which must not change while the surface is used.
func (s *Surface) Survey(b *board.Board) {
	s.board, s.well = b, 0
	s.heights[0], s.heights[board.Width+1] = board.Height, board.Height
	s.fullBefore[0], s.fullFrom[board.Width] = ^board.Rows(0), ^board.Rows(0)
	lowest := board.Height << 4
	for x, column := range b {
		s.heights[x+1] = int8(column.Top())
		lowest = min(lowest, column.Top()<<4|x)
		s.fullBefore[x+1] = s.fullBefore[x] & column
		s.fullFrom[board.Width-1-x] = s.fullFrom[board.Width-x] & b[board.Width-1-x]
	}
	s.well = lowest & 15
}

// Clues describes a placement. One that clears a row is always worth judging.
func (s *Surface) Clues(p piece.Piece) (c Clues, clears bool) {
	shape, corner := p.Shape(), p.Corner()
	x, y, width := int(corner.X), int(corner.Y), int(shape.Width)
	full, fit := s.fullBefore[x&15]&s.fullFrom[(x+width)&15], 0
	for i, column := range s.board[x : x+width] {
		cells := shape.Columns[i&3]
		full &= column | board.Rows(cells)<<(y&63)
		gap := y + int(lowestCell[cells&15]) - int(s.heights[(x+i+1)&15])
		fit = fit<<2 | max(-1, min(gap, 2))&3
	}
	left, right := int(s.heights[x&15])-y, int(s.heights[(x+width+1)&15])-y
	faced := int(p.Kind-piece.I)*4 + int(p.Facing)
	fits := faced*undersides + fit
	if width == 4 {
		fits = facedKinds*undersides + fit
	}
	return Clues{
		uint16(fitTable + fits*sides + max(0, min(left+1, 4))*5 + max(0, min(right+1, 4))),
		uint16(columnTable + (faced*board.Width+x)*board.Width + s.well),
		uint16(levelTable + min(y, tallest-1)*tallest + min(int(s.heights[(s.well+1)&15]), tallest-1)),
	}, full != 0
}

var lowestCell = [16]int8{0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0}

// shortlist keeps the placements that clear or have at least the given odds, or else the likeliest.
func (p *Prior) shortlist(b *board.Board, placements []movegen.Placement, least Odds) []movegen.Placement {
	if len(placements) == 0 {
		return placements
	}
	var s Surface
	s.Survey(b)
	kept, likeliest, best := 0, placements[0], Odds(-1<<15)
	for _, placed := range placements {
		c, clears := s.Clues(placed.Piece)
		odds := Odds(p[c[0]]) + Odds(p[c[1]]) + Odds(p[c[2]])
		if odds > best {
			likeliest, best = placed, odds
		}
		placements[kept] = placed
		kept += int(flag(clears) | flag(odds >= least))
	}
	if kept == 0 {
		placements[0], kept = likeliest, 1
	}
	return placements[:kept]
}
