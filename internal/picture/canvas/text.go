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
// shrinks, and then ends in an ellipsis, so it never leaves r.
func (c *Canvas) Write(r Rect, font Font, align Align, ink color.NRGBA, text string) {
	const capitalHeight = 0.72
	if text == "" || r.W <= 0 {
		return
	}
	weight, size, room := fonts[font].weight, c.fontPixels(font), r.W*c.scale+0.5
	ems := c.ruler.ems(weight, text)
	if ems*float64(size) > room {
		size = max(int(room/ems), round(smallestText*c.scale), 1)
		text = c.shorten(weight, text, room/float64(size))
		ems = c.ruler.ems(weight, text)
	}
	width := ems * float64(size)
	origin := c.origin.Add(image.Pt(
		round(r.X*c.scale+(r.W*c.scale-width)*float64(align)/2),
		round(r.Centre().Y*c.scale+capitalHeight*float64(size)/2)))
	margin := textMargin(size)
	far := origin.Add(image.Pt(int(math.Ceil(width))+margin.X, size/3+1))
	c.add(Mark{Kind: TextMark, Bounds: image.Rectangle{Min: origin.Sub(margin), Max: far}, Text: text, Size: size, Weight: weight, Color: ink})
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
func (c *Canvas) Wrap(font Font, width float64, text string) (lines []string) {
	weight, ems := fonts[font].weight, max(2, width*c.scale/float64(c.fontPixels(font)))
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

// Paragraph draws wrapped text from the top of r, ending it early if r is too
// low for it, and returns the height that it took.
func (c *Canvas) Paragraph(r Rect, font Font, align Align, ink color.NRGBA, text string) float64 {
	lines := c.Wrap(font, r.W, text)
	if room := max(1, int(r.H/font.Leading()+0.01)); len(lines) > room {
		lines = append(lines[:room-1], strings.Join(lines[room-1:], " "))
	}
	for _, line := range lines {
		c.Write(r.CutTop(font.Leading()), font, align, ink, line)
	}
	return float64(len(lines)) * font.Leading()
}
