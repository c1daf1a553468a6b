package input

import (
	"image"
	"slices"
	"testing"
)

func TestADragLastsFromThePressToTheRelease(t *testing.T) {
	c, at := newControls(), func(x int) image.Point { return image.Pt(x, 0) }
	for i, step := range []struct {
		mouse Mouse
		want  Drag
	}{
		{Mouse{X: 1, Held: true}, Drag{}},
		{Mouse{X: 2, RightPressed: true, RightHeld: true}, Drag{Start: at(2), From: at(2), To: at(2), Right: true, Began: true}},
		{Mouse{X: 5, RightHeld: true}, Drag{Start: at(2), From: at(2), To: at(5), Right: true}},
		{Mouse{X: 9}, Drag{Start: at(2), From: at(5), To: at(9), Right: true, Ended: true}},
		{Mouse{X: 9}, Drag{}},
		{Mouse{X: 7, Pressed: true, Released: true}, Drag{Start: at(7), From: at(7), To: at(7), Began: true, Ended: true}},
	} {
		c.Update(Frame{Mouse: step.mouse})
		if got, dragging := c.Drag(); got != step.want || dragging != (step.want != Drag{}) {
			t.Errorf("step %d: got %+v, %v", i, got, dragging)
		}
	}

	c.Update(Frame{Mouse: Mouse{X: 50, Pressed: true, Held: true}})
	c.Swallow()
	c.Update(Frame{Mouse: Mouse{X: 60, Held: true}})
	if _, dragging := c.Drag(); dragging {
		t.Error("a swallowed press drags")
	}
}

func TestAQuickStrokeSkipsNoPixel(t *testing.T) {
	got := Drag{From: image.Pt(4, 0), To: image.Pt(0, 2)}.Path()
	if want := []image.Point{{4, 0}, {3, 0}, {2, 1}, {1, 1}, {0, 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
