// Package render draws a game on an Ebitengine image, for a program that has a
// window of its own. The picture is the one that tetris shows: the well with
// its ghost, the previews, the hold and the figures. It changes no game state.
package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tetris/game"
	"tetris/internal/canvas"
	"tetris/internal/look"
	"tetris/internal/paint"
	"tetris/internal/view"
)

// Renderer draws games. The zero value is ready to use. It keeps the tiles and
// fonts that it has made, so use one for every frame, and do not copy it.
type Renderer struct {
	canvas  canvas.Canvas
	painter paint.Painter
}

// Draw fills dst with a picture of g. The picture is 4:3, centred, and sharp at
// any size. To draw in a part of an image, pass a sub-image.
func (r *Renderer) Draw(dst *ebiten.Image, g *game.Game) {
	c := &r.canvas
	c.Begin(dst.Bounds(), look.Style{})
	l := view.Solo(c, canvas.Page().Inset(0, canvas.Gap))
	view.Hold(c, &l.Left, g)
	view.Figures(c, &l.Left, g, "")
	view.Next(c, &l.Right, g)
	view.Well{Game: g, Ghost: true}.Draw(c, l.Grid)
	r.painter.Paint(dst, c)
}
