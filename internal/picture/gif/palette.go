package gif

import (
	"bytes"
	"image"
	"image/color"

	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
)

// unchanged is the palette's transparent colour, through which the frame before shows.
const unchanged = 0

// palette is a GIF's 256 colours, spent on the shades of one theme.
type palette struct {
	all     color.Palette
	nearest map[color.RGBA]uint8
}

func newPalette(p theme.Palette) *palette {
	all := color.Palette{color.RGBA{}, p.Backdrop, p.Panel, p.Well, p.Grid, p.Raised}
	ramp := func(from, to color.NRGBA, steps int) {
		for i := range steps {
			all = append(all, theme.Mix(from, to, float64(i+1)/float64(steps)))
		}
	}
	for _, ink := range []color.NRGBA{p.Text, p.Muted, p.Robot, p.You, p.Danger} {
		ramp(p.Backdrop, ink, 7)
	}
	for _, edge := range []color.NRGBA{p.Line, view.Edge(p, p.You), view.Edge(p, p.Robot)} {
		ramp(p.Well, edge, 4)
	}
	black := color.NRGBA{A: 0xff}
	for _, base := range p.Pieces {
		ramp(p.Well, base, 10)
		ramp(base, theme.Mix(base, theme.White, 0.42), 7)
		ramp(base, theme.Mix(base, black, 0.3), 5)
		ramp(base, theme.Mix(base, black, 0.72), 3)
	}
	return &palette{all, map[color.RGBA]uint8{}}
}

func (p *palette) index(c color.RGBA) uint8 {
	i, known := p.nearest[c]
	if !known {
		i = uint8(p.all[unchanged+1:].Index(c) + unchanged + 1)
		p.nearest[c] = i
	}
	return i
}

// difference returns the smallest frame that turns one picture into another, or nil if they are alike.
func (p *palette) difference(before, after *image.RGBA) *image.Paletted {
	var box image.Rectangle
	eachChange(before, after, func(x, y int) { box = box.Union(image.Rect(x, y, x+1, y+1)) })
	if box.Empty() {
		return nil
	}
	frame := image.NewPaletted(box, p.all)
	eachChange(before, after, func(x, y int) { frame.SetColorIndex(x, y, p.index(after.RGBAAt(x, y))) })
	return frame
}

func eachChange(before, after *image.RGBA, visit func(x, y int)) {
	for y := range after.Rect.Dy() {
		start, end := y*after.Stride, (y+1)*after.Stride
		if bytes.Equal(before.Pix[start:end], after.Pix[start:end]) {
			continue
		}
		for x := range after.Rect.Dx() {
			if before.RGBAAt(x, y) != after.RGBAAt(x, y) {
				visit(x, y)
			}
		}
	}
}
