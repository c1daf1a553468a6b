package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tetris/internal/canvas"
	"tetris/internal/look"
	"tetris/piece"
)

// maxStamps is several times what any screen needs at one size. Resizing the
// window asks for ever more, so they are all made afresh when it is reached.
const maxStamps = 512

// stampKey describes a small image. The zero value is a solid pixel.
type stampKey struct {
	size, edge, quarter int
	kind                canvas.Kind
	piece               piece.Kind
	symbol              look.Symbol
}

// stamps keeps the small images that frames are made of.
type stamps struct{ made map[stampKey]*ebiten.Image }

func (s *stamps) get(key stampKey, style look.Style) *ebiten.Image {
	stamp, found := s.made[key]
	if !found {
		if s.made == nil {
			s.made = map[stampKey]*ebiten.Image{}
		}
		stamp = ebiten.NewImageFromImage(key.draw(style))
		s.made[key] = stamp
	}
	return stamp
}

func (s *stamps) discard() {
	for _, stamp := range s.made {
		stamp.Deallocate()
	}
	clear(s.made)
}

func (k stampKey) draw(style look.Style) image.Image {
	switch {
	case k.kind == canvas.TileMark:
		return style.Tile(k.piece, k.size)
	case k.kind == canvas.SymbolMark:
		return k.symbol.Stencil(k.size)
	case k.size == 0:
		return &image.Alpha{Pix: []uint8{0xff}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}
	default:
		quarter := image.Rect(0, 0, k.size, k.size).Add(image.Pt(k.quarter%2, k.quarter/2).Mul(k.size))
		return look.Ring(k.size, k.edge).SubImage(quarter)
	}
}
