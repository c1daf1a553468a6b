package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"tetris/internal/picture/canvas"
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
		p.region(region, c.Marks())
	}
	p.batch.flush(dst, p.atlas.image)
	return len(damage) > 0
}

func (p *painter) region(region image.Rectangle, marks []canvas.Mark) {
	p.batch.clip = region
	for i := firstVisible(marks, region); i < len(marks); i++ {
		switch m := &marks[i]; {
		case !m.Bounds.Overlaps(region):
		case m.Kind == canvas.BoxMark:
			p.box(m)
		case m.Kind == canvas.TextMark:
			p.text(m)
		case m.Kind == canvas.TileMark:
			p.drawSprite(spriteKey{kind: m.Kind, size: uint16(m.Bounds.Dx()), subject: rune(m.Piece)}, m.Bounds.Min, m.Color)
		default:
			p.drawSprite(spriteKey{kind: m.Kind, size: uint16(m.Bounds.Dx()), subject: rune(m.Symbol)}, m.Bounds.Min, m.Color)
		}
	}
}

// firstVisible skips the marks that a solid box hides within a region.
// Software rendering pays for every pixel of every layer.
func firstVisible(marks []canvas.Mark, region image.Rectangle) int {
	for i := len(marks) - 1; i > 0; i-- {
		m := &marks[i]
		if m.Kind == canvas.BoxMark && m.Edge == 0 && m.Color.A == 0xff && region.In(m.Bounds.Inset(m.Size/3+min(m.Size, 1))) {
			return i
		}
	}
	return 0
}

// box draws four corners from a ring, and solid strips between them.
func (p *painter) box(m *canvas.Mark) {
	b, radius := m.Bounds, m.Size
	strip := func(left, top, right, bottom int) { p.batch.fill(image.Rect(left, top, right, bottom), m.Color) }
	inner := image.Rectangle{Min: b.Min.Add(image.Pt(radius, radius)), Max: b.Max.Sub(image.Pt(radius, radius))}
	thickness := m.Edge
	if m.Edge == 0 {
		thickness = radius
		strip(b.Min.X, inner.Min.Y, b.Max.X, inner.Max.Y)
	} else {
		strip(b.Min.X, inner.Min.Y, b.Min.X+thickness, inner.Max.Y)
		strip(b.Max.X-thickness, inner.Min.Y, b.Max.X, inner.Max.Y)
	}
	if radius == 0 {
		return
	}
	strip(inner.Min.X, b.Min.Y, inner.Max.X, b.Min.Y+thickness)
	strip(inner.Min.X, b.Max.Y-thickness, inner.Max.X, b.Max.Y)
	for quarter, at := range [...]image.Point{b.Min, {inner.Max.X, b.Min.Y}, {b.Min.X, inner.Max.Y}, inner.Max} {
		p.drawSprite(spriteKey{kind: m.Kind, size: uint16(radius), subject: rune(m.Edge), variant: uint8(quarter)}, at, m.Color)
	}
}

func (p *painter) text(m *canvas.Mark) {
	origin, pen := m.TextOrigin(), 0.0
	for _, letter := range m.Text {
		steps := int(pen*phases + 0.5)
		d := spriteKey{kind: m.Kind, size: uint16(m.Size), subject: letter, variant: uint8(m.Weight)*phases + uint8(steps%phases)}
		pen += p.drawSprite(d, origin.Add(image.Pt(steps/phases, 0)), m.Color).advance
	}
}

// drawSprite draws a spriteKey with its origin at a pixel.
func (p *painter) drawSprite(d spriteKey, at image.Point, tint color.NRGBA) sprite {
	s, ok := p.atlas.sprite(d)
	if !ok { // Resizing the window asks for ever more sprites.
		p.batch.flush(p.target, p.atlas.image)
		p.atlas.reset(p.atlas.style)
		s, _ = p.atlas.sprite(d)
	}
	p.batch.copy(s.bounds.Add(at), s.place, tint)
	return s
}
