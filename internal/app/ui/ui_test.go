package ui_test

import (
	"image"
	"slices"
	"testing"

	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
)

// bench runs one screen in a window of twice the page's size.
type bench struct {
	ui    *ui.UI
	focus ui.Focus
	reach ui.Reach
	draw  func(*ui.UI)
}

func newBench(draw func(*ui.UI)) *bench {
	config := input.DefaultConfig()
	b := &bench{ui: ui.New(new(canvas.Canvas), input.NewControls(&config)), draw: draw}
	b.give(input.Frame{})
	return b
}

func (b *bench) give(frames ...input.Frame) {
	for _, f := range frames {
		b.ui.Controls.Update(f)
		b.ui.Begin(image.Rect(0, 0, 2*canvas.Width, 2*canvas.Height), theme.Style{})
		b.ui.Run(&b.focus, b.reach, b.draw)
	}
}

func (b *bench) tap(buttons ...input.Button) {
	for _, button := range buttons {
		b.give(input.Tap(button), input.Frame{})
	}
}

func press(p canvas.Point) input.Frame {
	return input.Frame{Mouse: input.Mouse{X: 2 * p.X, Y: 2 * p.Y, Pressed: true, Held: true}}
}

func drag(p canvas.Point) input.Frame {
	return input.Frame{Mouse: input.Mouse{X: 2 * p.X, Y: 2 * p.Y, Held: true}}
}

func release(p canvas.Point) input.Frame {
	return input.Frame{Mouse: input.Mouse{X: 2 * p.X, Y: 2 * p.Y, Released: true}}
}

// key returns the place of one of four buttons: 0 and 1 over 2 and 3.
func key(i int) canvas.Rect { return canvas.Rect{W: 400, H: 100}.Row(i/2, 2, 8).Column(i%2, 2, 8) }

func fourButtons(chosen *[]int) *bench {
	return newBench(func(u *ui.UI) {
		for i := range 4 {
			if u.Button(key(i), "button") {
				*chosen = append(*chosen, i)
			}
		}
	})
}

func TestKeysAndPadMoveTheFocusByPlace(t *testing.T) {
	for want, way := range [][]input.Button{
		{input.KeyUp, input.KeyLeft, input.KeyEnter},
		{input.KeyRight, input.KeyRight, input.KeySpace},
		{input.KeyTab, input.KeyTab, input.KeyEnter},
		{input.PadDown, input.StickRight, input.PadSouth},
	} {
		var chosen []int
		fourButtons(&chosen).tap(way...)
		if !slices.Equal(chosen, []int{want}) {
			t.Errorf("%v chose %v, want %d", way, chosen, want)
		}
	}
}

func TestAClickMustBeginAndEndOnItsButton(t *testing.T) {
	var chosen []int
	b := fourButtons(&chosen)
	b.give(press(key(1).Centre()), release(key(2).Centre()), press(key(3).Centre()), release(key(3).Centre()))
	b.tap(input.KeyEnter)
	if want := []int{3, 3}; !slices.Equal(chosen, want) {
		t.Errorf("chose %v, want %v: the click, and Enter on the focus that it took", chosen, want)
	}
}

func TestReachShutsOutKeysAndThenTheMouse(t *testing.T) {
	for reach, want := range map[ui.Reach][]int{ui.Everything: {0, 2}, ui.PointerOnly: {2}, ui.Nothing: nil} {
		var chosen []int
		b := fourButtons(&chosen)
		b.reach = reach
		b.tap(input.KeyEnter)
		b.give(press(key(2).Centre()), release(key(2).Centre()))
		if !slices.Equal(chosen, want) {
			t.Errorf("reach %d chose %v, want %v", reach, chosen, want)
		}
	}
}

func TestASliderFollowsArrowsAndDragsWithinItsRange(t *testing.T) {
	value, row := 90, canvas.Rect{W: 600, H: 40}
	b := newBench(func(u *ui.UI) { u.Slider(row, "Volume", &value, ui.Range{Max: 100, Step: 10}, "") })
	b.tap(input.KeyRight, input.KeyRight, input.KeyLeft)
	if value != 90 {
		t.Errorf("the arrows left it at %d, want 90", value)
	}
	b.give(press(row.Centre()), drag(canvas.Point{X: -50, Y: 300}))
	if value != 0 {
		t.Errorf("a drag beyond the start left it at %d", value)
	}
}

func TestAListScrollsToItsSelectionAndLetsTheFocusGo(t *testing.T) {
	var list ui.List
	var shown []int
	opened, left := -1, false
	b := newBench(func(u *ui.UI) {
		shown = nil
		if u.List(canvas.Rect{W: 400, H: 120}, &list, 10000, 40, func(row int, _ canvas.Rect) { shown = append(shown, row) }) {
			opened = list.Selected
		}
		left = u.Button(canvas.Rect{Y: 200, W: 400, H: 40}, "below") || left
	})
	b.tap("PageDown", input.KeyDown, input.KeyEnter)
	if opened != 4 || !slices.Equal(shown, []int{2, 3, 4}) {
		t.Errorf("opened %d with %v on show", opened, shown)
	}
	b.give(input.Frame{Mouse: input.Mouse{X: 10, Y: 10, Wheel: -5}})
	if !slices.Equal(shown, []int{7, 8, 9}) {
		t.Errorf("the wheel brought %v on show", shown)
	}
	b.tap("End", input.KeyDown, input.KeyEnter)
	if !left || list.Selected != 9999 {
		t.Errorf("Down from row %d did not reach the button", list.Selected)
	}
}

func TestArrowsSwitchTabsAndThenLeaveThem(t *testing.T) {
	tab, pressed := 1, false
	b := newBench(func(u *ui.UI) {
		u.Choice(key(0), ui.Primary, []string{"a", "b", "c"}, &tab)
		pressed = u.Button(key(1), "beside") || pressed
	})
	b.tap(input.KeyLeft, input.KeyLeft)
	if tab != 0 {
		t.Errorf("Left led to tab %d", tab)
	}
	b.tap(input.KeyRight, input.KeyRight, input.KeyRight, input.KeyEnter, input.KeyLeft)
	if tab != 2 || !pressed {
		t.Errorf("Right led to tab %d; the button beside the tabs was reached: %v", tab, pressed)
	}
}
