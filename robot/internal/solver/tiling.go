package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"tetris/piece"
	"tetris/robot/internal/movegen"
)

// tile is a piece as it appears in a finished clear. Rows that cleared before
// it was played may run through it, so its own rows need not be next to each other:
//
//	T T T          T T T
//	. T .    or    . . .
//	               . T .
type tile struct {
	cells field
	kind  piece.Kind
}

// tileSet has a bit for each tile of a list.
type tileSet [2]uint64

func (s *tileSet) add(i int) { s[i/64] |= 1 << (i % 64) }

// tileList holds the tiles that have their first cell in one row of column 0.
type tileList struct {
	tiles []tile
	// fitting[x][rows] holds those whose cells in column x are among the rows.
	fitting [pieceCells][1 << columnBits]tileSet
}

var tilesFrom = func() (lists [MaxHeight]tileList) {
	all := allTiles()
	// Whole pieces come first, since most tilings are made of them.
	slices.SortStableFunc(all, func(a, b tile) int { return cmp.Compare(skippedRows(a.cells), skippedRows(b.cells)) })
	for _, t := range all {
		list := &lists[t.cells.First()]
		for x := range list.fitting {
			needed := t.cells >> (x * columnBits) & columnMask
			for rows := needed; rows <= columnMask; rows = (rows + 1) | needed {
				list.fitting[x][rows].add(len(list.tiles))
			}
		}
		list.tiles = append(list.tiles, t)
	}
	return lists
}()

func skippedRows(cells field) int {
	rows := rowsOf(cells)
	return heightOf(cells) - rows.First() - rows.Count()
}

func allTiles() (all []tile) {
	for kind := range piece.All.Kinds() {
		p := piece.Piece{System: piece.Modern, Kind: kind}
		for first := p.Shape().Cells; ; {
			for rows := range field(1 << MaxHeight) {
				if rows.Count() == int(p.Shape().Height) {
					all = append(all, tile{spreadOver(rows, p.Shape()), kind})
				}
			}
			p = p.Turned(piece.Clockwise)
			if p.Shape().Cells == first {
				break
			}
		}
	}
	return all
}

// spreadOver puts the shape's rows into the given ones.
func spreadOver(rows field, shape *piece.Shape) (cells field) {
	for _, c := range shape.Cells {
		rest := rows
		for range c.Y {
			rest &= rest - 1
		}
		cells |= 1 << (int(c.X)*columnBits + rest.First())
	}
	return cells
}

// tileable reports whether pieces of the stock could cover the field, if they
// came in any order and could get anywhere. Most dead ends fail even that, and
// it is far cheaper to find out, since only the first empty cell need be tried.
func (s *Solver) tileable(open field, pieces stock) bool {
	if open == 0 {
		return true
	}
	first := open.First()
	open >>= first - first%columnBits
	if answer, known := s.tilings.get(open, uint64(pieces)); known {
		return answer
	}
	answer := !s.stops() && s.tileFirstCell(open, pieces, &tilesFrom[first%columnBits])
	if s.stopped == nil {
		s.tilings.put(open, uint64(pieces), answer)
	}
	return answer
}

func (s *Solver) tileFirstCell(open field, pieces stock, list *tileList) bool {
	a, b := &list.fitting[0][open&columnMask], &list.fitting[1][open>>columnBits&columnMask]
	c, d := &list.fitting[2][open>>(2*columnBits)&columnMask], &list.fitting[3][open>>(3*columnBits)&columnMask]
	for word := range a {
		for fitting := a[word] & b[word] & c[word] & d[word]; fitting != 0; fitting &= fitting - 1 {
			t := &list.tiles[64*word+bits.TrailingZeros64(fitting)]
			if rest, left := open^t.cells, pieces-one(t.kind); pieces.count(t.kind) > 0 && divides(rest) && balances(rest, left) && s.tileable(rest, left) {
				return true
			}
		}
	}
	return false
}

// balances reports whether the stock could make up the difference between the
// empty cells of even and of odd columns, which no clearing of rows changes.
// An L or a J always covers three of one sort and one of the other, an upright
// T does too, an upright I covers four of one sort, and all else two of each.
func balances(open field, pieces stock) bool {
	cells, excess := open.Count(), excessOf(open)
	hooks, ts := pieces.count(piece.L)+pieces.count(piece.J), pieces.count(piece.T)
	if max(excess, -excess) > hooks+ts+2*pieces.count(piece.I) {
		return false
	}
	// Without a T, the parity is right only if an L or a J can be left over.
	return ts > 0 || (excess+hooks)%2 == 0 || hooks > 0 && pieces.total() > cells/pieceCells
}

// excessOf returns by how many the cells of even columns exceed half of all.
func excessOf(open field) int {
	const evenColumns = columnMask * (movegen.Floor / (1<<columnBits + 1))
	return (open & evenColumns).Count() - open.Count()/2
}
