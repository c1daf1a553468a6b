package canvas

import (
	"image"
	"image/color"
	"math"
	"strings"
)

// Align says where text sits in a box that is wider than it.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// smallestText is the size below which text is cut short instead of shrunk.
const smallestText = 12

// capitalHeight is the share of a text's size that a capital letter takes.
const capitalHeight = 0.72

// TextOrigin returns where a text mark's baseline starts.
func (m *Mark) TextOrigin() image.Point { return m.Bounds.Min.Add(textMargin(m.Size)) }

// textMargin is the room that glyphs may take left of and above their origin.
func textMargin(size int) image.Point { return image.Pt(size/4+1, size+size/8+1) }

func (c *Canvas) fontPixels(font Font) int { return max(1, round(fonts[font].size*c.scale)) }

// Measure returns the width of a line of text.
func (c *Canvas) Measure(font Font, text string) float64 {
	return c.ruler.ems(fonts[font].weight, text) * float64(c.fontPixels(font)) / c.scale
}

// Write draws one line of text, centred in r's height. Text that is too long
// shrinks, and then ends in an ellipsis, so it never leaves r. That counts among the Faults.
func (c *Canvas) Write(r Rect, font Font, align Align, ink color.NRGBA, text string) {
	c.noteCut(c.write(r, fonts[font].weight, c.fontPixels(font), align, ink, text), text)
}

// Quote is Write for text from outside, which may be of any length.
func (c *Canvas) Quote(r Rect, font Font, align Align, ink color.NRGBA, text string) {
	c.write(r, fonts[font].weight, c.fontPixels(font), align, ink, text)
}

func (c *Canvas) smallestPixels() int { return max(1, int(smallestText*c.scale+slack)) }

func (c *Canvas) write(r Rect, weight Weight, size int, align Align, ink color.NRGBA, text string) (cut bool) {
	if text == "" || r.W <= 0 {
		return text != ""
	}
	room, ems := r.W*c.scale+0.5, c.ruler.ems(weight, text)
	if ems*float64(size) > room {
		size = max(int(room/ems), c.smallestPixels())
		shortened := c.shorten(weight, text, room/float64(size))
		cut, text, ems = shortened != text, shortened, c.ruler.ems(weight, shortened)
	}
	width := ems * float64(size)
	origin := c.origin.Add(image.Pt(
		round(r.X*c.scale+(r.W*c.scale-width)*float64(align)/2),
		round(r.Centre().Y*c.scale+capitalHeight*float64(size)/2)))
	margin := textMargin(size)
	far := origin.Add(image.Pt(int(math.Ceil(width))+margin.X, size/3+1))
	c.add(Mark{Kind: TextMark, Bounds: image.Rectangle{Min: origin.Sub(margin), Max: far}, Text: text, Size: size, Weight: weight, Color: ink})
	return cut
}

func (c *Canvas) shorten(weight Weight, text string, ems float64) string {
	const ellipsis = "…"
	if c.ruler.ems(weight, text) <= ems {
		return text
	}
	return text[:c.fitting(weight, text, ems-c.ruler.ems(weight, ellipsis))] + ellipsis
}

// fitting returns how many bytes of a text fit in a width.
func (c *Canvas) fitting(weight Weight, text string, ems float64) int {
	for i, letter := range text {
		ems -= c.ruler.ems(weight, string(letter))
		if ems < 0 {
			return i
		}
	}
	return len(text)
}

// Wrap breaks text into lines of at most the given width: at spaces, and
// inside a word such as a path that has no room on a line of its own.
func (c *Canvas) Wrap(font Font, width float64, text string) []string {
	return c.wrap(fonts[font].weight, c.fontPixels(font), width, text)
}

func (c *Canvas) wrap(weight Weight, size int, width float64, text string) (lines []string) {
	ems := max(2, width*c.scale/float64(size))
	for rest := range strings.SplitSeq(text, "\n") {
		for rest != "" {
			end := c.fitting(weight, rest, ems)
			if end < len(rest) {
				if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
					end = space
				}
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
	}
	return lines
}

// Paragraph draws wrapped text from the top of r, and returns the height that it
// took. If r is too low it shrinks, and then ends early, which counts among the Faults.
func (c *Canvas) Paragraph(r Rect, font Font, align Align, ink color.NRGBA, text string) float64 {
	height, cut := c.paragraph(r, font, align, ink, text)
	c.noteCut(cut, text)
	return height
}

// QuoteParagraph is Paragraph for text from outside.
func (c *Canvas) QuoteParagraph(r Rect, font Font, align Align, ink color.NRGBA, text string) {
	c.paragraph(r, font, align, ink, text)
}

func (c *Canvas) paragraph(r Rect, font Font, align Align, ink color.NRGBA, text string) (height float64, cut bool) {
	weight, size, leading := fonts[font].weight, c.fontPixels(font), font.Leading()
	room := func() int { return max(1, int(r.H/leading+0.01)) }
	lines := c.wrap(weight, size, r.W, text)
	for len(lines) > room() && size > c.smallestPixels() {
		size--
		leading = font.Leading() * float64(size) / float64(c.fontPixels(font))
		lines = c.wrap(weight, size, r.W, text)
	}
	if last := room() - 1; len(lines) > last+1 {
		lines = append(lines[:last], strings.Join(lines[last:], " "))
	}
	for _, line := range lines {
		cut = c.write(r.CutTop(leading), weight, size, align, ink, line) || cut
	}
	return float64(len(lines)) * leading, cut
}
