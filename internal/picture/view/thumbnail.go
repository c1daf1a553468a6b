package view

import (
	"image/color"

	"tetris/board"
	"tetris/internal/picture/canvas"
	"tetris/piece"
)

// Cells is locked cells, as a board.Well gives them.
type Cells interface {
	At(x, y int) (kind piece.Kind, filled bool)
}

// Thumbnail draws a small picture of locked cells, as large as fits in r.
func Thumbnail(c *canvas.Canvas, r canvas.Rect, well Cells) {
	const margin, smallestTile = 2, 8
	size := c.Snap(min((r.H-2*margin)/board.Visible, (r.W-2*margin)/board.Width))
	g := Grid{left: c.Snap(r.Centre().X - size*board.Width/2), floor: c.Snap(r.Centre().Y + size*board.Visible/2), size: size}
	frame := g.band(0, board.Visible).Inset(-margin, -margin)
	c.Fill(frame, 2*margin, c.Well)
	c.Stroke(frame, 2*margin, 1, c.Line)
	for y := range board.Visible {
		for x := range board.Width {
			kind, filled := well.At(x, y)
			switch at := g.cell(float64(x), float64(y)); {
			case filled && size >= smallestTile:
				c.Tile(at, kind, 1)
			case filled:
				c.Fill(at, 0, c.Pieces[kind])
			}
		}
	}
}

// Stack fills r with a small picture of the top of a stack, from a little above the given height down.
func Stack(c *canvas.Canvas, r canvas.Rect, well Cells, height int) {
	g, shown := smallGrid(c, r)
	lowest := max(0, height+1-shown)
	for y := range shown {
		for x := range board.Width {
			if kind, filled := well.At(x, lowest+y); filled {
				c.Fill(g.Cell(x, y), 0, c.Pieces[kind])
			}
		}
	}
}

// smallGrid draws an empty well as wide as r, and says how many rows it has.
func smallGrid(c *canvas.Canvas, r canvas.Rect) (g Grid, shown int) {
	const margin = 2
	size := max(c.Snap((r.W-2*margin)/board.Width), 1)
	shown = int((r.H - 2*margin) / size)
	g = Grid{left: c.Snap(r.Centre().X - size*board.Width/2), floor: c.Snap(r.Centre().Y + size*float64(shown)/2), size: size}
	c.Fill(g.band(0, float64(shown)).Inset(-margin, -margin), 2*margin, c.Well)
	return g, shown
}

// Excerpt fills r with a small picture of a move in the given ink, and of the rows around it.
func Excerpt(c *canvas.Canvas, r canvas.Rect, b *board.Board, move piece.Piece, ink color.NRGBA) {
	g, shown := smallGrid(c, r)
	lowest := max(0, int(move.Corner().Y)-(shown-int(move.Shape().Height)+1)/2)
	for x, column := range b {
		for y := range shown {
			if column.Has(lowest + y) {
				c.Fill(g.cell(float64(x), float64(y)), 0, c.Bar)
			}
		}
	}
	for _, at := range move.Cells() {
		c.Fill(g.cell(float64(at.X), float64(int(at.Y)-lowest)), 0, ink)
	}
}
