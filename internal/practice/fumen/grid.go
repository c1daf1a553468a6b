package fumen

import (
	"slices"

	"tetris/board"
	"tetris/piece"
)

// code is what a cell holds.
type code int8

const (
	empty code = 0
	grey  code = 8
)

// kinds is indexed by code. Grey is of no kind, as garbage is.
var kinds = [...]piece.Kind{1: piece.I, piece.L, piece.O, piece.Z, piece.T, piece.J, piece.S, piece.None}

func codeOf(kind piece.Kind) code { return code(1 + slices.Index(kinds[1:], kind)) }

// grid is a board, top row first, and under it the garbage row that waits to rise.
type grid [][board.Width]code

func newGrid(rows int) grid { return make(grid, rows+1) }

func (g grid) rows() int { return len(g) - 1 }

func (g grid) cells() int { return len(g) * board.Width }

func (g grid) cell(number int) *code { return &g[number/board.Width][number%board.Width] }

func (g grid) number(at piece.Cell) int { return (g.rows()-1-int(at.Y))*board.Width + int(at.X) }

func (g grid) place(number int) piece.Cell {
	return piece.Cell{X: int8(number % board.Width), Y: int8(g.rows() - 1 - number/board.Width)}
}

func (g grid) well() (w board.Well) {
	for number := range g.rows() * board.Width {
		if at, c := g.place(number), *g.cell(number); c != empty {
			w.Set(int(at.X), int(at.Y), kinds[c], true)
		}
	}
	return w
}

// gridOf leaves out the cells above the board.
func gridOf(w *board.Well) grid {
	g := newGrid(Rows)
	for number := range Rows * board.Width {
		at := g.place(number)
		if kind, filled := w.At(int(at.X), int(at.Y)); filled {
			*g.cell(number) = codeOf(kind)
		}
	}
	return g
}

// carryOut turns a page's grid into what the next one starts from.
func (g grid) carryOut(a action) {
	if !a.locks {
		return
	}
	if a.piece.Kind != piece.None {
		for _, at := range a.piece.Cells() {
			*g.cell(g.number(at)) = codeOf(a.piece.Kind)
		}
	}
	for row := range g.rows() {
		if !slices.Contains(g[row][:], empty) {
			copy(g[1:row+1], g[:row])
			g[0] = [board.Width]code{}
		}
	}
	if a.rise {
		copy(g, g[1:])
		g[g.rows()] = [board.Width]code{}
	}
	for row := 0; a.mirror && row < g.rows(); row++ {
		slices.Reverse(g[row][:])
	}
}
