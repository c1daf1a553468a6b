package canvas_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
)

func begin(width, height int) *canvas.Canvas {
	c := new(canvas.Canvas)
	c.Begin(image.Rect(0, 0, width, height), theme.Style{})
	return c
}

func lastMark(c *canvas.Canvas) canvas.Mark { return c.Marks()[len(c.Marks())-1] }

func TestThePageIsScaledAndCentred(t *testing.T) {
	for window, want := range map[image.Point]image.Rectangle{
		{640, 480}:   image.Rect(0, 0, 640, 480),
		{1920, 1080}: image.Rect(240, 0, 1680, 1080),
		{960, 1000}:  image.Rect(0, 140, 960, 860),
	} {
		c := begin(window.X, window.Y)
		c.Fill(canvas.Page(), 0, c.Panel)
		if got := lastMark(c).Bounds; got != want {
			t.Errorf("in %v the page covers %v, want %v", window, got, want)
		}
		if got := c.OnPage(window.Div(2)); got != canvas.Page().Centre() {
			t.Errorf("the middle of %v is %v on the page", window, got)
		}
	}
}

func TestColumnsMeetWithoutASeam(t *testing.T) {
	const columns = 168
	for width := 480; width <= 1920; width += 8 {
		c := begin(width, 2000)
		for i := range columns {
			c.Fill(canvas.Rect{X: 84, W: 540, H: 10}.Column(i, columns, 0), 0, c.Text)
		}
		for i, marks := 2, c.Marks(); i < len(marks); i++ {
			if marks[i].Bounds.Min.X != marks[i-1].Bounds.Max.X {
				t.Fatalf("at width %d, %v does not meet %v", width, marks[i-1].Bounds, marks[i].Bounds)
			}
		}
	}
}

func TestLongTextShrinksAndThenIsCut(t *testing.T) {
	c, box := begin(960, 720), canvas.Rect{W: 200, H: 40}
	write := func(text string) canvas.Mark {
		c.Write(box, canvas.Figure, canvas.Left, c.Text, text)
		return lastMark(c)
	}
	short, long, endless := write("187"), write("9,223,372,036,854,775,807"), write(strings.Repeat("long ", 40))
	if long.Size >= short.Size || long.Text != "9,223,372,036,854,775,807" {
		t.Errorf("the longest score is %q at size %d", long.Text, long.Size)
	}
	if !strings.HasSuffix(endless.Text, "…") {
		t.Errorf("endless text is %q", endless.Text)
	}
	for _, m := range []canvas.Mark{long, endless} {
		if margin := m.TextOrigin().X - m.Bounds.Min.X; m.Bounds.Max.X-margin > int(box.Right())+1 {
			t.Errorf("%q reaches %v", m.Text, m.Bounds)
		}
	}
}

func TestWrappingKeepsEveryLetterWithinTheWidth(t *testing.T) {
	c := begin(960, 720)
	rapid.Check(t, func(t *rapid.T) {
		text, width := rapid.StringMatching(`[a-zé/ ]{0,80}`).Draw(t, "text"), rapid.Float64Range(40, 400).Draw(t, "width")
		lines := c.Wrap(canvas.Body, width, text)
		for _, line := range lines {
			if c.Measure(canvas.Body, line) > width+0.001 {
				t.Fatalf("%q is too wide", line)
			}
		}
		if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("the lines are %q", lines)
		}
	})
}

// TestDamageHoldsEveryChangedPixel takes a pixel to be the marks that cover it, in order.
func TestDamageHoldsEveryChangedPixel(t *testing.T) {
	const cells, cell = 5, 200 // far enough apart for regions to stay apart
	mark := rapid.Custom(func(t *rapid.T) canvas.Mark {
		at := image.Pt(rapid.IntRange(0, cells-1).Draw(t, "x"), rapid.IntRange(0, 1).Draw(t, "y")).Mul(cell)
		size := image.Pt(rapid.IntRange(1, 2).Draw(t, "width")*cell, cell)
		return canvas.Mark{Bounds: image.Rectangle{Min: at, Max: at.Add(size)}, Color: color.NRGBA{R: rapid.Uint8Max(1).Draw(t, "red")}}
	})
	rapid.Check(t, func(t *rapid.T) {
		var history canvas.History
		var before []canvas.Mark
		for _, frame := range rapid.SliceOfN(rapid.SliceOfN(mark, 0, 8), 2, 4).Draw(t, "frames") {
			damage := history.Damage(frame)
			for i := range 2 * cells {
				pixel := image.Pt(i%cells, i/cells).Mul(cell)
				if !slices.Equal(covering(before, pixel), covering(frame, pixel)) && !slices.ContainsFunc(damage, pixel.In) {
					t.Fatalf("%v changed, but is not in %v", pixel, damage)
				}
			}
			if again := history.Damage(frame); len(again) > 0 {
				t.Fatalf("the same frame again damages %v", again)
			}
			before = frame
		}
	})
}

func covering(marks []canvas.Mark, pixel image.Point) []canvas.Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(m canvas.Mark) bool { return !pixel.In(m.Bounds) })
}
