package theme

import (
	"bytes"
	"image/color"
	"math"
	"testing"

	"tetris/piece"
)

// luminance is the relative luminance of the web accessibility guidelines.
func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestTextCanBeReadOnEverySurface(t *testing.T) {
	for _, theme := range Themes() {
		p := theme.Palette()
		check := func(inks, papers []color.NRGBA) {
			for _, ink := range inks {
				for _, paper := range papers {
					a, b := luminance(ink)+0.05, luminance(paper)+0.05
					if ratio := max(a, b) / min(a, b); ratio < 4.5 {
						t.Errorf("%s: %v on %v has a contrast of %.2f", theme, ink, paper, ratio)
					}
				}
			}
		}
		check([]color.NRGBA{p.Text, p.Muted, p.Robot, p.You, p.Danger}, []color.NRGBA{p.Backdrop, p.Panel, p.Raised, p.Well})
		check([]color.NRGBA{p.OnAccent}, []color.NRGBA{p.Robot, p.You, p.Danger, p.Text})
	}
}

func TestPatternsTellKindsApartWithoutColour(t *testing.T) {
	const size = 20
	seen := map[string]piece.Kind{}
	for kind := piece.None; kind <= piece.Z; kind++ {
		plain, marked := Style{}.Tile(kind, size), Style{Patterns: true}.Tile(kind, size)
		var mark []byte
		for i := 0; i < len(plain.Pix); i += 4 {
			if !bytes.Equal(plain.Pix[i:i+4], marked.Pix[i:i+4]) {
				mark = append(mark, byte(i/4%size), byte(i/4/size))
			}
		}
		if other, clash := seen[string(mark)]; clash {
			t.Errorf("%s and %s have the same mark", kind, other)
		}
		seen[string(mark)] = kind
	}
}

func TestEverySymbolIsItsOwnPicture(t *testing.T) {
	const size = 24
	seen := map[string]bool{string(make([]byte, 4*size*size)): true}
	for s := Block; s <= Person; s++ {
		pixels := string(s.Stencil(size).Pix)
		if seen[pixels] {
			t.Errorf("symbol %d is blank or repeats another", s)
		}
		seen[pixels] = true
	}
}
