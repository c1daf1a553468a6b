package canvas

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Weight is one of the Go fonts.
type Weight uint8

// The weights, and their number.
const (
	Regular Weight = iota
	Medium
	Bold
	Weights
)

// Parse returns the font.
func (w Weight) Parse() *sfnt.Font {
	parsed, err := sfnt.Parse([...][]byte{goregular.TTF, gomedium.TTF, gobold.TTF}[w])
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	return parsed
}

// The Go fonts all have the same letters.
var regular = sync.OnceValue(Regular.Parse)

// CanDraw reports whether the fonts have every letter of a text. One that they
// lack would be drawn as an empty box.
func CanDraw(text string) bool {
	return !strings.ContainsFunc(text, func(letter rune) bool {
		glyph, err := regular().GlyphIndex(nil, letter)
		return err != nil || glyph == 0 || letter == unicode.ReplacementChar || !unicode.IsGraphic(letter)
	})
}

// Font is a step of the type scale.
type Font uint8

// The fonts, from the smallest.
const (
	Caption Font = iota // names a figure or a group; written in capitals
	Small
	Body
	Strong
	Heading
	Figure
	Title
	Banner
)

var fonts = [...]struct {
	size   float64
	weight Weight
}{
	Caption: {13.5, Bold}, Small: {15, Regular}, Body: {17, Regular}, Strong: {17, Medium},
	Heading: {22, Bold}, Figure: {30, Bold}, Title: {36, Bold}, Banner: {72, Bold},
}

// Leading returns the distance from one line of the font to the next.
func (f Font) Leading() float64 { return fonts[f].size * 1.4 }

// ruler measures text. The Go fonts have no kerning, so a text is as wide as its letters.
type ruler [Weights]struct {
	font     *sfnt.Font
	advances map[rune]float64
}

// ems returns a text's width at a size of one.
func (r *ruler) ems(weight Weight, text string) (width float64) {
	for _, letter := range text {
		advance, known := r[weight].advances[letter]
		if !known {
			advance = r.learn(weight, letter)
		}
		width += advance
	}
	return width
}

func (r *ruler) learn(weight Weight, letter rune) float64 {
	face := &r[weight]
	if face.font == nil {
		face.font, face.advances = weight.Parse(), map[rune]float64{}
	}
	// A letter that the font lacks gets glyph 0, the box that is drawn for it.
	glyph, _ := face.font.GlyphIndex(nil, letter)
	em := fixed.I(int(face.font.UnitsPerEm()))
	advance, _ := face.font.GlyphAdvance(nil, glyph, em, font.HintingNone)
	face.advances[letter] = float64(advance) / float64(em)
	return face.advances[letter]
}
