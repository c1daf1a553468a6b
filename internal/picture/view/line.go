package view

import (
	"image/color"
	"slices"
	"strconv"

	"tetris/board"
	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/piece"
)

// outline is where a move of a line lies in the well as it is now.
type outline [4]piece.Cell

// outlines places a line's moves on the board that it starts from, as if its
// cleared rows stayed. No two then overlap, and a piece that lands across a
// cleared row is in two parts. It also returns the rows that clear.
func outlines(b board.Board, line []piece.Piece) (all []outline, cleared board.Rows) {
	for _, p := range line {
		cells := outline(p.Cells())
		for i := range cells {
			cells[i].Y = int8(rowBefore(cleared, int(cells[i].Y)))
		}
		all = append(all, cells)
		b.Place(p)
		full, earlier := b.ClearFullRows(), cleared
		for y := range full.Top() {
			if full.Has(y) {
				cleared |= 1 << rowBefore(earlier, y)
			}
		}
	}
	return all, cleared
}

// rowBefore returns where row y was before some rows were cleared.
func rowBefore(cleared board.Rows, y int) int {
	for row := range cleared.Top() {
		if cleared.Has(row) && row <= y {
			y++
		}
	}
	return y
}

func (o *outline) has(at piece.Cell, dx, dy int8) bool {
	return slices.Contains(o[:], piece.Cell{X: at.X + dx, Y: at.Y + dy})
}

// Line draws planned moves over a well, as numbered outlines with the first in
// the given ink, and marks the rows that they clear. It leaves the piece in play uncovered.
func (g Grid) Line(c *canvas.Canvas, in *game.Game, line []piece.Piece, ink color.NRGBA) {
	inPlay, falling := in.Piece()
	if !falling {
		return
	}
	taken := outline(inPlay.Cells())
	free := func(at piece.Cell) bool { return at.Y < rows && !taken.has(at, 0, 0) }
	all, cleared := outlines(*in.Board(), line)
	for y := range min(cleared.Top(), board.Visible) {
		if row := g.band(float64(y), float64(y+1)).Inset(-wall+1, 2); cleared.Has(y) {
			c.Fill(row.CutLeft(wall-2), 1, c.Text)
			c.Fill(row.CutRight(wall-2), 1, c.Text)
		}
	}
	for i := range slices.Backward(all) {
		edge, width, tint := theme.Mix(c.Pieces[line[i].Kind], c.Well, 0.15), 1.5, 0.13
		if i == 0 {
			edge, width, tint = ink, 3, 0.3
		}
		for _, at := range all[i] {
			if free(at) {
				c.Fill(g.cell(float64(at.X), float64(at.Y)), 0, theme.Fade(edge, tint))
				g.drawEdges(c, &all[i], at, width, edge)
			}
		}
		for _, at := range all[i].labelled(free) {
			c.Write(g.cell(float64(at.X), float64(at.Y)), canvas.Caption, canvas.Centre, c.Text, strconv.Itoa(i+1))
		}
	}
}

// drawEdges draws the part of an outline that lies in one of its cells.
func (g Grid) drawEdges(c *canvas.Canvas, o *outline, at piece.Cell, width float64, ink color.NRGBA) {
	cell := g.cell(float64(at.X), float64(at.Y))
	width = c.Snap(width + 0.5)
	for dx := int8(-1); dx <= 1; dx++ {
		for dy := int8(-1); dy <= 1; dy++ {
			// A side needs an edge if no cell lies beyond it, and so does the corner inside a bend.
			if o.has(at, dx, dy) || dx != 0 && dy != 0 && (!o.has(at, dx, 0) || !o.has(at, 0, dy)) {
				continue
			}
			edge := cell
			switch dx {
			case -1:
				edge = edge.CutLeft(width)
			case 1:
				edge = edge.CutRight(width)
			}
			switch dy {
			case -1:
				edge = edge.CutBottom(width)
			case 1:
				edge = edge.CutTop(width)
			}
			c.Fill(edge, 0, ink)
		}
	}
}

// labelled returns, for each part of an outline, the free cell that has the most neighbours.
func (o *outline) labelled(free func(piece.Cell) bool) (cells []piece.Cell) {
	neighbours := func(at piece.Cell) (n int) {
		for _, step := range [...]piece.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			if o.has(at, step.X, step.Y) {
				n++
			}
		}
		return n
	}
	sorted := *o
	slices.SortStableFunc(sorted[:], func(a, b piece.Cell) int { return int(a.Y - b.Y) })
	newPart := true
	for i, at := range sorted {
		newPart = newPart || at.Y > sorted[i-1].Y+1
		switch {
		case !free(at):
		case newPart:
			cells, newPart = append(cells, at), false
		case neighbours(at) > neighbours(cells[len(cells)-1]):
			cells[len(cells)-1] = at
		}
	}
	return cells
}
