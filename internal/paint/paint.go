// Package paint puts a canvas on an Ebitengine image. Every smooth shape is
// made once, as a small image, so a frame is only copies of rectangles.
package paint

import (
	"bytes"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"tetris/internal/canvas"
	"tetris/internal/look"
)

// Painter paints canvases. The zero value is ready to use.
type Painter struct {
	// history is what target shows.
	history canvas.History
	target  *ebiten.Image
	bounds  image.Rectangle

	style  look.Style
	stamps stamps
	fonts  [canvas.Weights]*text.GoTextFaceSource
}

// Paint draws the whole of a canvas.
func (p *Painter) Paint(dst *ebiten.Image, c *canvas.Canvas) {
	p.adopt(c.Style())
	p.region(dst, c.Marks())
}

// Refresh draws only what differs from the canvas of the last call, which dst
// must still show unless it is a new image. It leaves dst untouched if nothing does.
func (p *Painter) Refresh(dst *ebiten.Image, c *canvas.Canvas) {
	p.adopt(c.Style())
	if dst != p.target || dst.Bounds() != p.bounds {
		p.target, p.bounds, p.history = dst, dst.Bounds(), canvas.History{}
	}
	for _, region := range p.history.Damage(c.Marks()) {
		part := dst.RecyclableSubImage(region)
		p.region(part, c.Marks())
		part.Recycle()
	}
}

// Images returns the number of images that the painter holds.
func (p *Painter) Images() int { return len(p.stamps.made) }

func (p *Painter) adopt(style look.Style) {
	if style != p.style {
		p.style, p.history = style, canvas.History{}
		p.stamps.discard()
	}
	if p.Images() > maxStamps {
		p.stamps.discard()
	}
}

func (p *Painter) region(dst *ebiten.Image, marks []canvas.Mark) {
	bounds := dst.Bounds()
	for i := firstVisible(marks, bounds); i < len(marks); i++ {
		switch m := &marks[i]; {
		case !m.Bounds.Overlaps(bounds):
		case m.Kind == canvas.BoxMark:
			p.box(dst, m)
		case m.Kind == canvas.TextMark:
			p.text(dst, m)
		default:
			key := stampKey{kind: m.Kind, size: m.Bounds.Dx(), piece: m.Piece, symbol: m.Symbol}
			stretch(dst, p.stamps.get(key, p.style), m.Bounds, m.Color)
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
func (p *Painter) box(dst *ebiten.Image, m *canvas.Mark) {
	b, radius := m.Bounds, m.Size
	solid := p.stamps.get(stampKey{}, p.style)
	strip := func(left, top, right, bottom int) { stretch(dst, solid, image.Rect(left, top, right, bottom), m.Color) }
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
		corner := p.stamps.get(stampKey{size: radius, edge: m.Edge, quarter: quarter}, p.style)
		stretch(dst, corner, image.Rect(0, 0, radius, radius).Add(at), m.Color)
	}
}

func stretch(dst, src *ebiten.Image, to image.Rectangle, tint color.NRGBA) {
	if !to.Overlaps(dst.Bounds()) {
		return
	}
	var options ebiten.DrawImageOptions
	size := src.Bounds().Size()
	options.GeoM.Scale(float64(to.Dx())/float64(size.X), float64(to.Dy())/float64(size.Y))
	options.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	options.ColorScale = colorScale(tint)
	dst.DrawImage(src, &options)
}

func colorScale(c color.NRGBA) (scale ebiten.ColorScale) {
	scale.Scale(float32(c.R)/0xff, float32(c.G)/0xff, float32(c.B)/0xff, 1)
	scale.ScaleAlpha(float32(c.A) / 0xff)
	return scale
}

func (p *Painter) text(dst *ebiten.Image, m *canvas.Mark) {
	if p.fonts[m.Weight] == nil {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(m.Weight.TTF()))
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		p.fonts[m.Weight] = source
	}
	face := &text.GoTextFace{Source: p.fonts[m.Weight], Size: float64(m.Size)}
	var options text.DrawOptions
	origin := m.TextOrigin()
	options.GeoM.Translate(float64(origin.X), float64(origin.Y)-face.Metrics().HAscent)
	options.ColorScale = colorScale(m.Color)
	text.Draw(dst, m.Text, face, &options)
}
