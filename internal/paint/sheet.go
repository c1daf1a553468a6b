package paint

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tetris/internal/canvas"
	"tetris/internal/look"
	"tetris/piece"
)

const (
	// sheetSize holds all the stamps of any screen at 4K.
	sheetSize = 2048
	// phases is the number of places within a pixel at which a letter can start.
	phases = 4
)

// solid is the part of the sheet that is plain white.
var solid = image.Rect(0, 0, 3, 3)

// design says what a stamp shows.
type design struct {
	// subject is a letter, a piece's kind, a symbol or the width of a ring.
	subject rune
	size    uint16
	kind    canvas.Kind
	// variant is a ring's quarter, or a letter's weight and phase.
	variant uint8
}

// stamp is a small picture on the sheet.
type stamp struct {
	place image.Point
	// bounds lie around its origin, which for a letter is on the baseline.
	bounds  image.Rectangle
	advance float64
}

// sheet is the one image that holds the stamps, in rows.
type sheet struct {
	image  *ebiten.Image
	style  look.Style
	stamps map[design]stamp
	// row is the part of the last row that is taken.
	row   image.Rectangle
	fonts [canvas.Weights]*opentype.Font
}

// wipe starts the sheet afresh.
func (s *sheet) wipe(style look.Style) {
	if s.image == nil {
		s.image = ebiten.NewImageWithOptions(image.Rect(0, 0, sheetSize, sheetSize), &ebiten.NewImageOptions{Unmanaged: true})
		s.write(solid, image.White, image.Point{})
	}
	s.style, s.stamps, s.row = style, map[design]stamp{}, solid
}

// stamp finds or makes a design's stamp. It reports false if there is no room for it.
func (s *sheet) stamp(d design) (stamp, bool) {
	if made, ok := s.stamps[d]; ok {
		return made, true
	}
	picture, corner, made := s.draw(d)
	size := image.Rectangle{Max: made.bounds.Size()}
	place := size.Add(image.Pt(s.row.Max.X, s.row.Min.Y))
	if place.Max.X > sheetSize {
		place = size.Add(image.Pt(0, s.row.Max.Y))
		s.row = place
	}
	if !place.In(s.image.Bounds()) {
		return stamp{}, false
	}
	if !place.Empty() {
		s.write(place, picture, corner)
	}
	made.place = place.Min
	s.row, s.stamps[d] = s.row.Union(place), made
	return made, true
}

func (s *sheet) write(place image.Rectangle, picture image.Image, corner image.Point) {
	pixels := image.NewRGBA(place)
	draw.Draw(pixels, place, picture, corner, draw.Src)
	part := s.image.RecyclableSubImage(place)
	part.WritePixels(pixels.Pix)
	part.Recycle()
}

// draw returns a picture that has the design at a corner.
func (s *sheet) draw(d design) (picture image.Image, corner image.Point, made stamp) {
	size := int(d.size)
	made.bounds = image.Rect(0, 0, size, size)
	switch d.kind {
	case canvas.TileMark:
		return s.style.Tile(piece.Kind(d.subject), size), corner, made
	case canvas.SymbolMark:
		return look.Symbol(d.subject).Stencil(size), corner, made
	case canvas.BoxMark:
		return look.Ring(size, int(d.subject)), image.Pt(int(d.variant%2), int(d.variant/2)).Mul(size), made
	default:
		return s.drawLetter(d)
	}
}

func (s *sheet) drawLetter(d design) (picture image.Image, corner image.Point, made stamp) {
	weight, phase := canvas.Weight(d.variant/phases), fixed.I(int(d.variant%phases))/phases
	if s.fonts[weight] == nil {
		s.fonts[weight] = weight.Parse()
	}
	face, err := opentype.NewFace(s.fonts[weight], &opentype.FaceOptions{Size: float64(d.size), DPI: 72})
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	// A letter that the font lacks comes out as a box.
	bounds, mask, corner, advance, _ := face.Glyph(fixed.Point26_6{X: phase}, d.subject)
	return mask, corner, stamp{bounds: bounds, advance: float64(advance) / float64(fixed.I(1))}
}
