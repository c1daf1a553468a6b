package view

import (
	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/piece"
)

const captionHeight = 20

// Card takes a card off the top of a column, and the gap below it. It draws
// the card with its caption, if any, and returns the room that is left on it.
func Card(c *canvas.Canvas, column *canvas.Rect, height float64, caption string) canvas.Rect {
	card := column.CutTop(height)
	column.CutTop(canvas.Gap)
	c.Card(card)
	inside := card.Inset(canvas.Gap, canvas.Gap-4)
	if caption != "" {
		c.Write(inside.CutTop(captionHeight), canvas.Caption, canvas.Left, c.Muted, caption)
	}
	return inside
}

// Piece draws a piece in the middle of r, in cells of the given size.
func Piece(c *canvas.Canvas, r canvas.Rect, p piece.Piece, size, opacity float64) {
	size = c.Snap(size)
	shape := p.Shape()
	box := r.Centred(float64(shape.Width)*size, float64(shape.Height)*size)
	g := Grid{left: c.Snap(box.X), floor: c.Snap(box.Bottom()), size: size}
	for _, at := range shape.Cells {
		c.Tile(g.cell(float64(at.X), float64(at.Y)), p.Kind, opacity)
	}
}

// previewCell returns the size of a cell of the first preview in a column.
func previewCell(column *canvas.Rect) float64 { return min(24, (column.W-canvas.Gap-4)/4) }

// Hold takes the card of the held piece off the top of a column, if the rules have hold.
func Hold(c *canvas.Canvas, column *canvas.Rect, g *game.Game) {
	if !g.Mode().Rules().Hold {
		return
	}
	size, opacity := previewCell(column), 1.0
	inside := Card(c, column, 52+2*size, "HOLD")
	if !g.CanHold() {
		opacity = 0.35
	}
	if g.Held() != piece.None {
		Piece(c, inside, piece.Piece{System: g.Mode().System(), Kind: g.Held()}, size, opacity)
	}
}

// Next takes the card of the coming pieces off the top of a column.
func Next(c *canvas.Canvas, column *canvas.Rect, g *game.Game) {
	previews, size := g.Previews(), previewCell(column)
	if len(previews) == 1 { // It may arrive on end.
		size *= 1.25
		Piece(c, Card(c, column, 56+4*size, "NEXT"), previews[0], size, 1)
		return
	}
	later := min(size, 17)
	first, step := 2*size+12, 2*later+9
	inside := Card(c, column, 44+first+step*float64(len(previews)-1), "NEXT")
	Piece(c, inside.CutTop(first), previews[0], size, 1)
	for _, p := range previews[1:] {
		Piece(c, inside.CutTop(step), p, later, 1)
	}
}
