package ui

import (
	"math"
	"slices"

	"tetris/internal/input"
	"tetris/internal/picture/canvas"
)

// Focus is what one screen remembers of its controls. The zero value is a
// screen that has just opened.
type Focus struct {
	at, grabbed canvas.Rect
	// steered says that the player has moved it.
	steered bool
}

func (f *Focus) steer(to canvas.Rect) { f.at, f.steered = to, f.steered || to != f.at }

// stop is a place that the focus can be.
type stop struct {
	canvas.Rect
	preferred bool
	// flush keeps the ring inside a row, whose neighbours touch it.
	flush bool
}

type axes struct{ x, y bool }

// settle puts the focus on a control, if it is not on one.
func (f *Focus) settle(stops []stop) {
	if !f.steered {
		f.at = stops[max(0, slices.IndexFunc(stops, func(s stop) bool { return s.preferred }))].Rect
	}
	if f.index(stops) < 0 {
		from := f.at.Centre()
		f.moveToCheapest(stops, func(r canvas.Rect) float64 { return math.Hypot(r.Centre().X-from.X, r.Centre().Y-from.Y) })
	}
}

func (f *Focus) index(stops []stop) int {
	return slices.IndexFunc(stops, func(s stop) bool { return s.Rect == f.at })
}

func (f *Focus) moveToCheapest(stops []stop, cost func(canvas.Rect) float64) {
	best, least := f.at, math.Inf(1)
	for _, s := range stops {
		if c := cost(s.Rect); c < least {
			best, least = s.Rect, c
		}
	}
	f.at = best
}

func (u *UI) navigate() {
	f, before := u.focus, u.focus.at
	if step := u.axis(input.PreviousControl, input.NextControl); step != 0 {
		f.at = u.stops[(f.index(u.stops)+step+len(u.stops))%len(u.stops)].Rect
	} else if step := u.axis(input.Up, input.Down); step != 0 && !u.kept.y {
		f.moveToCheapest(u.stops, func(r canvas.Rect) float64 { return travel(transposed(before), transposed(r), step) })
	} else if step := u.axis(input.Left, input.Right); step != 0 && !u.kept.x {
		f.moveToCheapest(u.stops, func(r canvas.Rect) float64 { return travel(before, r, step) })
	}
	if f.at != before {
		f.steered, u.feedback.Moved = true, true
	}
}

// travel is the cost of a move to the left or right. Controls in line with
// the present one come first, and those behind it cannot be reached.
func travel(from, to canvas.Rect, direction int) float64 {
	const outOfLine, slack = 1000, 1
	ahead := to.X - from.Right()
	if direction < 0 {
		ahead = from.X - to.Right()
	}
	if ahead < -slack {
		return math.Inf(1)
	}
	if aside := max(to.Y-from.Bottom(), from.Y-to.Bottom()); aside >= 0 {
		return outOfLine + ahead + 2*aside
	}
	return ahead + math.Abs(to.Centre().Y-from.Centre().Y)/outOfLine
}

func transposed(r canvas.Rect) canvas.Rect { return canvas.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W} }
