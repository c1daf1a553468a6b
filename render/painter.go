package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"tetris/internal/picture/canvas"
	"tetris/internal/picture/sprite"
)

// painter puts a canvas on an image. Every smooth shape and letter is made once,
// as a sprite in one atlas, so a frame is a single batch of rectangles copied
// from it. That is several times cheaper than a draw call for each, and sharp
// at any size. The zero value is ready to use.
type painter struct {
	// history is what target shows.
	history canvas.History
	target  *ebiten.Image
	bounds  image.Rectangle

	atlas atlas
	batch batch
}

// paint draws the whole of a canvas.
func (p *painter) paint(dst *ebiten.Image, c *canvas.Canvas) {
	p.history = canvas.History{}
	p.refresh(dst, c)
}

// refresh draws only what differs from the canvas of the last call, which dst
// must still show unless it is a new image. It reports whether anything did.
func (p *painter) refresh(dst *ebiten.Image, c *canvas.Canvas) (changed bool) {
	if dst != p.target || dst.Bounds() != p.bounds || c.Style() != p.atlas.style {
		p.target, p.bounds, p.history = dst, dst.Bounds(), canvas.History{}
	}
	if p.atlas.image == nil || c.Style() != p.atlas.style {
		p.atlas.reset(c.Style())
	}
	damage := p.history.Damage(c.Marks())
	for _, region := range damage {
		p.batch.clip = region
		sprite.Paint(p, c.Marks(), region)
	}
	p.batch.flush(dst, p.atlas.image)
	return len(damage) > 0
}

// Fill implements sprite.Surface.
func (p *painter) Fill(r image.Rectangle, ink color.NRGBA) { p.batch.fill(r, ink) }

// Draw implements sprite.Surface.
func (p *painter) Draw(key sprite.Key, at image.Point, tint color.NRGBA) (advance float64) {
	s, ok := p.atlas.find(key)
	if !ok { // Resizing the window asks for ever more sprites.
		p.batch.flush(p.target, p.atlas.image)
		p.atlas.reset(p.atlas.style)
		s, _ = p.atlas.find(key)
	}
	p.batch.copy(s.bounds.Add(at), s.place, tint)
	return s.advance
}
