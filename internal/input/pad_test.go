package input

import (
	"slices"
	"testing"
)

func TestGamepadsComeAndGo(t *testing.T) {
	c := newControls()
	for i, step := range []struct{ present, connected, disconnected []PadID }{
		{nil, nil, nil},
		{[]PadID{0}, []PadID{0}, nil},
		{[]PadID{0, 1}, []PadID{1}, nil},
		{[]PadID{1, 2}, []PadID{2}, []PadID{0}},
		{[]PadID{1, 2}, nil, nil},
		{nil, nil, []PadID{1, 2}},
	} {
		var f Frame
		for _, id := range step.present {
			f.Pads = append(f.Pads, Pad{ID: id})
		}
		c.Update(f)
		if !slices.Equal(c.Pads(), step.present) || !slices.Equal(c.Connected(), step.connected) ||
			!slices.Equal(c.Disconnected(), step.disconnected) || c.Interrupted() != (step.disconnected != nil) {
			t.Errorf("step %d: got %+v, and interrupted is %v", i, c.plugs, c.Interrupted())
		}
	}
}

func TestASeatHearsOnlyItsOwnDevices(t *testing.T) {
	all, letters := newControls(), DefaultConfig()
	letters.Bindings[Keyboard][MoveLeft] = Binding{"J"}
	seats := []*Controls{
		all.ForSeat(&letters, &Devices{Keyboard: true}),
		all.ForSeat(all.config, &Devices{Pads: []PadID{0}}),
		all.ForSeat(all.config, &Devices{Pads: []PadID{3}}),
	}
	left := []Button{PadLeft}
	for i, step := range []struct {
		frame   Frame
		pressed []bool
	}{
		{Tap(KeyLeft), []bool{false, false, false}},
		{Tap("J"), []bool{true, false, false}},
		{Frame{Pads: []Pad{{0, left}, {3, nil}}}, []bool{false, true, false}},
		{Frame{Pads: []Pad{{0, left}, {3, left}}}, []bool{false, false, true}},
	} {
		all.Update(step.frame)
		for seat, c := range seats {
			if want := step.pressed[seat]; c.Pressed(MoveLeft) != want || c.TakesOver() != want {
				t.Errorf("step %d, seat %d: pressed %v, takes over %v", i, seat, c.Pressed(MoveLeft), c.TakesOver())
			}
		}
	}
	if pad, ok := all.PressedPad(); pad != 3 || !ok {
		t.Errorf("the press was on gamepad %d: %v", pad, ok)
	}
	if keys, pad := seats[0].Label(MoveLeft), seats[1].Label(MoveLeft); keys != "J" || pad != "Pad ←" {
		t.Errorf("the seats are shown %q and %q", keys, pad)
	}
	all.Swallow()
	if seats[2].Held(MoveLeft) || !seats[1].Held(MoveLeft) {
		t.Error("swallowing did not take just this tick's press")
	}
}
