package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// batch gathers rectangles for one draw call.
type batch struct {
	// clip is the region that the next rectangles are cut to.
	clip     image.Rectangle
	vertices []ebiten.Vertex
	indices  []uint32
}

// fill adds a rectangle of one colour.
func (b *batch) fill(to image.Rectangle, ink color.NRGBA) {
	b.add(to.Intersect(b.clip), solid.Inset(1), ink)
}

// copy adds the part of the atlas that has its top left corner at from.
func (b *batch) copy(to image.Rectangle, from image.Point, tint color.NRGBA) {
	shown := to.Intersect(b.clip)
	b.add(shown, shown.Add(from.Sub(to.Min)), tint)
}

func (b *batch) add(to, from image.Rectangle, tint color.NRGBA) {
	if to.Empty() {
		return
	}
	first := uint32(len(b.vertices))
	b.indices = append(b.indices, first, first+1, first+2, first+1, first+2, first+3)
	v := ebiten.Vertex{ColorR: float32(tint.R) / 0xff, ColorG: float32(tint.G) / 0xff, ColorB: float32(tint.B) / 0xff, ColorA: float32(tint.A) / 0xff}
	for corner := range 4 {
		right, down := corner%2, corner/2
		v.DstX, v.DstY = float32(to.Min.X+right*to.Dx()), float32(to.Min.Y+down*to.Dy())
		v.SrcX, v.SrcY = float32(from.Min.X+right*from.Dx()), float32(from.Min.Y+down*from.Dy())
		b.vertices = append(b.vertices, v)
	}
}

func (b *batch) flush(dst, atlas *ebiten.Image) {
	if len(b.indices) > 0 {
		dst.DrawTriangles32(b.vertices, b.indices, atlas, nil)
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}
