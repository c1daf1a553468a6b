package input

import (
	"slices"
	"testing"
	"time"

	"tetris/game"
)

func TestADirectionRepeatsAtItsTimes(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		das, arr time.Duration
		ticks    []int
	}{
		{167 * ms, 33 * ms, []int{0, 10, 12, 14}},
		{100 * ms, 17 * ms, []int{0, 6, 7, 8}},
		{100 * ms, 8 * ms, []int{0, 6, 6, 7}},
		{100 * ms, 0, []int{0, 6, 6, 6}},
		{0, 50 * ms, []int{0, 3, 6, 9}},
		{0, 0, []int{0, 0, 0, 0}},
	} {
		r := newRig(t, marathon("T"))
		r.config.DAS, r.config.ARR = c.das, c.arr
		var ticks []int
		for tick := range 30 {
			r.play(1, Hold(KeyRight))
			ticks = append(ticks, slices.Repeat([]int{tick}, len(r.given)-len(ticks))...)
		}
		if !slices.Equal(ticks, c.ticks) {
			t.Errorf("DAS %v, ARR %v: moved at ticks %v, want %v", c.das, c.arr, ticks, c.ticks)
		}
	}
}

func TestSoftDropSpeed(t *testing.T) {
	for _, c := range []struct {
		name                string
		level, factor, rows int
	}{
		{"at least 30 rows a second", 1, 20, 3},
		{"20 times gravity", 6, 20, 7},
		{"slower", 1, 10, 1},
		{"instant", 1, 0, 18},
	} {
		r := newRig(t, game.Setup{Mode: game.Marathon, Level: c.level, Queue: "T"})
		r.config.SoftDrop = c.factor
		r.play(7, Hold(KeyDown))
		if got := len(r.given) - 1; got != c.rows {
			t.Errorf("%s: %d rows in the 100 ms after the press, want %d", c.name, got, c.rows)
		}
	}
}

func TestAGamepadPlays(t *testing.T) {
	r := newRig(t, marathon(""))
	for _, b := range []Button{PadLeft, StickRight, PadSouth, PadEast, PadWest, StickDown, StickUp, PadRightShoulder, PadUp} {
		r.play(1, Hold(b))
	}
	r.expect("each button", "left right ccw cw flip down hold drop")
}

func TestClassicIsNotSentWhatItLacks(t *testing.T) {
	r := newRig(t, game.Setup{})
	r.play(1, Tap("C", "V", "X"))
	r.expect("hold, flip and turn", "cw")
}
