package canvas

import (
	"image"
	"slices"
	"testing"

	"tetris/internal/picture/theme"
)

func TestFaultsNamesEachLabelThatCannotBeRead(t *testing.T) {
	var c Canvas
	c.Begin(image.Rect(0, 0, 640, 480), theme.Style{})
	line := func(n float64) Rect { return Rect{X: 10, Y: 40 * n, W: 80, H: 30} }
	c.Write(line(1), Body, Left, c.Text, "Fits")
	c.Quote(line(2), Body, Left, c.Text, "A name from outside, of any length")
	c.Write(line(3), Body, Left, c.Text, "A label of ours that is too long")
	c.Write(line(4), Body, Left, c.Text, "One")
	c.Write(line(4.2), Body, Left, c.Text, "Two")
	c.Write(line(6), Body, Left, c.Text, "Hidden")
	c.Card(line(6))
	c.Write(line(18), Body, Left, c.Text, "Low")
	want := []string{`"A label of ours that is too long" is cut`, `"One" runs into "Two"`, `"Hidden" lies under a box`, `"Low" leaves the page`}
	if got := c.Faults(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
