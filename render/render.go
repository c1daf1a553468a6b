// Package render puts a picture on an Ebitengine image. The game's own window
// draws through it, and a program that has a window of its own can draw a game
// as tetris shows it: the well with its ghost, the previews, the hold and the
// figures. It changes no game state.
package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
)

// Renderer draws games. The zero value is ready to use. It keeps the tiles and
// fonts that it has made, so use one for every frame, and do not copy it.
type Renderer struct {
	canvas  canvas.Canvas
	painter painter
}

// Draw fills dst with a picture of g. The picture is 4:3, centred, and sharp at
// any size. To draw in a part of an image, pass a sub-image.
func (r *Renderer) Draw(dst *ebiten.Image, g *game.Game) {
	c := &r.canvas
	c.Begin(dst.Bounds(), theme.Style{})
	view.Page(c, view.Seat{Well: view.Well{Game: g, Ghost: true}})
	r.painter.paint(dst, c)
}

// Refresh draws a screen of the game's own window, and is of no use to other
// programs, which cannot make a frame. It paints only what differs from the
// frame before, which dst must still show unless it is a new image, and reports
// whether anything did.
func (r *Renderer) Refresh(dst *ebiten.Image, frame canvas.Frame) (changed bool) {
	return r.painter.refresh(dst, canvas.Of(frame))
}
