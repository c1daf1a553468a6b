package render

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/piece"
)

const (
	// atlasSize holds all the sprites of any screen at 4K.
	atlasSize = 2048
	// phases is the number of places within a pixel at which a letter can start.
	phases = 4
)

// solid is the part of the atlas that is plain white.
var solid = image.Rect(0, 0, 3, 3)

// spriteKey says what a sprite shows.
type spriteKey struct {
	// subject is a letter, a piece's kind, a symbol or the width of a ring.
	subject rune
	size    uint16
	kind    canvas.Kind
	// variant is a ring's quarter, or a letter's weight and phase.
	variant uint8
}

// sprite is a small picture on the atlas.
type sprite struct {
	place image.Point
	// bounds lie around its origin, which for a letter is on the baseline.
	bounds  image.Rectangle
	advance float64
}

// atlas is the one image that holds the sprites, in rows.
type atlas struct {
	image   *ebiten.Image
	style   theme.Style
	sprites map[spriteKey]sprite
	// row is the part of the last row that is taken.
	row   image.Rectangle
	fonts [canvas.Weights]*opentype.Font
}

// reset starts the atlas afresh.
func (s *atlas) reset(style theme.Style) {
	if s.image == nil {
		s.image = ebiten.NewImageWithOptions(image.Rect(0, 0, atlasSize, atlasSize), &ebiten.NewImageOptions{Unmanaged: true})
		s.write(solid, image.White, image.Point{})
	}
	s.style, s.sprites, s.row = style, map[spriteKey]sprite{}, solid
}

// sprite finds or makes a spriteKey's sprite. It reports false if there is no room for it.
func (s *atlas) sprite(d spriteKey) (sprite, bool) {
	if made, ok := s.sprites[d]; ok {
		return made, true
	}
	picture, corner, made := s.draw(d)
	size := image.Rectangle{Max: made.bounds.Size()}
	place := size.Add(image.Pt(s.row.Max.X, s.row.Min.Y))
	if place.Max.X > atlasSize {
		place = size.Add(image.Pt(0, s.row.Max.Y))
		s.row = place
	}
	if !place.In(s.image.Bounds()) {
		return sprite{}, false
	}
	if !place.Empty() {
		s.write(place, picture, corner)
	}
	made.place = place.Min
	s.row, s.sprites[d] = s.row.Union(place), made
	return made, true
}

func (s *atlas) write(place image.Rectangle, picture image.Image, corner image.Point) {
	pixels := image.NewRGBA(place)
	draw.Draw(pixels, place, picture, corner, draw.Src)
	part := s.image.RecyclableSubImage(place)
	part.WritePixels(pixels.Pix)
	part.Recycle()
}

// draw returns a picture that has the spriteKey at a corner.
func (s *atlas) draw(d spriteKey) (picture image.Image, corner image.Point, made sprite) {
	size := int(d.size)
	made.bounds = image.Rect(0, 0, size, size)
	switch d.kind {
	case canvas.TileMark:
		return s.style.Tile(piece.Kind(d.subject), size), corner, made
	case canvas.SymbolMark:
		return theme.Symbol(d.subject).Stencil(size), corner, made
	case canvas.BoxMark:
		return theme.Ring(size, int(d.subject)), image.Pt(int(d.variant%2), int(d.variant/2)).Mul(size), made
	default:
		return s.drawLetter(d)
	}
}

func (s *atlas) drawLetter(d spriteKey) (picture image.Image, corner image.Point, made sprite) {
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
	return mask, corner, sprite{bounds: bounds, advance: float64(advance) / float64(fixed.I(1))}
}
