package theme

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"tetris/piece"
)

// Style is the player's choice of how blocks look.
type Style struct {
	Theme Theme
	// Patterns stamps each kind with a mark of its own, for telling pieces
	// apart without colour.
	Patterns bool
}

// Tile returns one block of a piece, size pixels square, with its share of
// the gap between blocks left transparent. None is garbage.
func (s Style) Tile(kind piece.Kind, size int) *image.RGBA {
	base := s.Theme.Palette().Pieces[kind]
	black := rgb(0x000000)
	body, face, mark := blockShape(size), box(0.17, 0.17, 0.83, 0.83, 0.07), pattern(kind)
	return raster(size, func(x, y float64) color.NRGBA {
		c := base
		if s.Theme != Contrast {
			rim := Mix(Mix(base, White, 0.42), Mix(base, black, 0.30), (y*3+x)/4)
			c = Mix(rim, Mix(Mix(base, White, 0.10), Mix(base, black, 0.06), y), face.cover(x, y, size))
		}
		if s.Patterns && mark != nil {
			c = Mix(c, black, 0.72*mark.cover(x, y, size))
		}
		return Fade(c, body.cover(x, y, size))
	})
}

// blockShape keeps the gap a whole number of pixels, so that edges stay sharp.
func blockShape(size int) shape {
	gap := max(1, math.Round(float64(size)/18))
	near, far := math.Floor(gap/2)/float64(size), 1-math.Ceil(gap/2)/float64(size)
	return box(near, near, far, far, 0.13)
}

func pattern(kind piece.Kind) shape {
	const width = 0.13
	slash := stroke(width, point{0.33, 0.67}, point{0.67, 0.33})
	dash := stroke(width, point{0.3, 0.5}, point{0.7, 0.5})
	return [...]shape{
		piece.None: nil,
		piece.I:    dash,
		piece.O:    box(0.28, 0.28, 0.72, 0.72, 0.04).outline(0.11),
		piece.T:    polygon(point{0.5, 0.31}, point{0.7, 0.66}, point{0.3, 0.66}),
		piece.L:    slash,
		piece.J:    disc(0.5, 0.5, 0.15),
		piece.S:    dash.with(dash.transposed()),
		piece.Z:    stroke(width, point{0.3, 0.37}, point{0.5, 0.66}, point{0.7, 0.37}),
	}[kind]
}

// Icon returns the program's icon, size pixels square: a T about to drop into its slot.
func Icon(size int) *image.RGBA {
	const columns = 4
	kinds := [columns][columns]piece.Kind{
		{piece.T, piece.T, piece.T, 0},
		{0, piece.T, 0, piece.I},
		{0, 0, 0, piece.I},
		{piece.L, 0, piece.S, piece.I},
	}
	plate, backdrop := box(0, 0, 1, 1, 0.2), Dark.Palette().Panel
	icon := raster(size, func(x, y float64) color.NRGBA { return Fade(backdrop, plate.cover(x, y, size)) })
	cell := size / (columns + 1)
	margin := (size - columns*cell) / 2
	for row := range kinds {
		for column, kind := range kinds[row] {
			if kind != piece.None {
				tile := Style{}.Tile(kind, cell)
				at := image.Pt(margin+column*cell, margin+row*cell)
				draw.Draw(icon, tile.Rect.Add(at), tile, image.Point{}, draw.Over)
			}
		}
	}
	return icon
}
