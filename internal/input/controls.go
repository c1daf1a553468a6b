package input

import (
	"math"
	"slices"

	"tetris/game"
)

// How a held button repeats in a menu.
const (
	menuDelay    game.Ticks = 20
	menuInterval game.Ticks = 4
)

// A second click is part of the first if it comes this soon and this near, in pixels.
const (
	doubleClickTime  game.Ticks = 18
	doubleClickReach float64    = 4
)

// Controls follows the frames and says which commands the player is giving.
type Controls struct {
	config *Config
	now    game.Ticks
	frame  Frame
	// touches holds the buttons that are down or were tapped in this tick,
	// oldest first.
	touches []touch

	interrupted, active bool
	lastUsed            Device
	capturing           bool
	captured            Button
	// spent is the click that was last swallowed.
	spent click
}

type click struct {
	Mouse
	at game.Ticks
}

func (k click) doubledBy(next click) bool {
	return k.Released && next.at-k.at <= doubleClickTime && math.Hypot(next.X-k.X, next.Y-k.Y) <= doubleClickReach
}

// touch is one press of a button, for as long as it lasts.
type touch struct {
	button Button
	since  game.Ticks
	held   bool
	// swallowed says that the press has done its job and gives no more commands.
	swallowed bool
}

// NewControls returns controls that follow config, later changes included.
func NewControls(config *Config) *Controls { return &Controls{config: config} }

// Update moves on to the next tick.
func (c *Controls) Update(f Frame) {
	before := c.frame
	c.frame = f
	c.now++
	c.frame.Mouse.Pressed = f.Mouse.Pressed && !c.spent.doubledBy(click{f.Mouse, c.now})
	c.active = len(c.touches) > 0
	c.followButtons(f)

	lostFocus := f.Unfocused && !before.Unfocused
	c.interrupted = lostFocus || f.Pads < before.Pads
	c.active = c.active || len(c.touches) > 0 || f.Mouse != before.Mouse || f.Mouse.Held || f.Mouse.Wheel != 0 ||
		f.Unfocused != before.Unfocused || f.Pads != before.Pads || f.UnknownPads != before.UnknownPads || f.Dropped != nil

	for i, t := range c.touches {
		// A gamepad reports to every window, with the focus or without.
		if lostFocus || f.Unfocused && t.button.Device() == Gamepad {
			c.touches[i].swallowed = true
		}
	}
	c.captured = ""
	if newest, ok := c.newestPress(); ok {
		c.lastUsed = newest.Device()
		if c.capturing {
			c.capturing, c.captured = false, newest
			c.Swallow()
		}
	}
	if f.Mouse.Pressed || f.Pads < before.Pads {
		c.lastUsed = Keyboard
	}
}

func (c *Controls) followButtons(f Frame) {
	c.touches = slices.DeleteFunc(c.touches, func(t touch) bool {
		return !t.held || !slices.Contains(f.Held, t.button) || slices.Contains(f.Pressed, t.button)
	})
	for _, buttons := range [...][]Button{f.Pressed, f.Held} {
		for _, b := range buttons {
			if !c.touched(b) {
				c.touches = append(c.touches, touch{button: b, since: c.now, held: slices.Contains(f.Held, b)})
			}
		}
	}
}

func (c *Controls) touched(b Button) bool {
	return slices.ContainsFunc(c.touches, func(t touch) bool { return t.button.overlaps(b) })
}

func (c *Controls) fresh(t touch) bool { return t.since == c.now && !t.swallowed }

func (c *Controls) newestPress() (Button, bool) {
	for _, t := range slices.Backward(c.touches) {
		if c.fresh(t) {
			return t.button, true
		}
	}
	return "", false
}

func (c *Controls) gives(t touch, cmd Command) bool {
	if (cmd == NextControl || cmd == PreviousControl) && c.touched(KeyShift) != (cmd == PreviousControl) {
		return false
	}
	return !t.swallowed && slices.ContainsFunc(c.config.Bindings.of(t.button.Device(), cmd), t.button.overlaps)
}

// Pressed reports whether a button of the command went down in this tick.
func (c *Controls) Pressed(cmd Command) bool {
	return slices.ContainsFunc(c.touches, func(t touch) bool { return c.fresh(t) && c.gives(t, cmd) })
}

// Held reports whether a button of the command is down.
func (c *Controls) Held(cmd Command) bool { return c.HeldFor(cmd) > 0 }

// HeldFor counts the ticks for which the command has been held, this one
// included. It is 0 if the command is not held.
func (c *Controls) HeldFor(cmd Command) game.Ticks {
	for _, t := range slices.Backward(c.touches) {
		if t.held && c.gives(t, cmd) {
			return c.now - t.since + 1
		}
	}
	return 0
}

// Repeated reports a press of the command, or a repeat at the pace of menus.
func (c *Controls) Repeated(cmd Command) bool {
	late := c.HeldFor(cmd) - 1 - menuDelay
	return c.Pressed(cmd) || late >= 0 && late%menuInterval == 0
}

// Digit returns the digit whose key went down in this tick.
func (c *Controls) Digit() (digit int, ok bool) {
	for _, t := range c.touches {
		if b := t.button; c.fresh(t) && len(b) == 1 && '0' <= b[0] && b[0] <= '9' {
			return int(b[0] - '0'), true
		}
	}
	return 0, false
}

// TakesOver reports a press that takes a game back from the robot: autoplay, a
// move, a drop, an arrow or Space, unless that key has a job while the robot plays.
func (c *Controls) TakesOver() bool {
	return c.Pressed(Autoplay) || slices.ContainsFunc(c.touches, func(t touch) bool {
		gives := func(cmd Command) bool { return c.gives(t, cmd) }
		steers := slices.ContainsFunc(span(MoveLeft, HardDrop), gives) ||
			slices.Contains([]Button{KeyLeft, KeyRight, KeyUp, KeyDown, KeySpace}, t.button)
		return c.fresh(t) && steers && !slices.ContainsFunc(span(PaceDown, Mute), gives)
	})
}

// Swallow makes this tick's presses give nothing more until they are released,
// so that the key that leaves one screen does not act on the next. Nor does
// the second half of a double click.
func (c *Controls) Swallow() {
	for i, t := range c.touches {
		if t.since == c.now {
			c.touches[i].swallowed = true
		}
	}
	c.frame.Mouse.Pressed, c.spent = false, click{c.frame.Mouse, c.now}
}

// Capture sets whether the next press goes to Captured instead of to a command.
func (c *Controls) Capture(on bool) { c.capturing = on }

// Captured returns the button that ended a capture in this tick.
func (c *Controls) Captured() (Button, bool) { return c.captured, c.captured != "" }

// Mouse returns the pointer as of this tick.
func (c *Controls) Mouse() Mouse { return c.frame.Mouse }

// Pads counts the gamepads that are plugged in.
func (c *Controls) Pads() int { return c.frame.Pads }

// UnknownPads counts the gamepads that are plugged in but cannot be used.
func (c *Controls) UnknownPads() int { return c.frame.UnknownPads }

// Active reports whether anything happened that the screen may have to show.
func (c *Controls) Active() bool { return c.active }

// Interrupted reports whether the window lost the focus in this tick, or a
// gamepad was pulled out. Either should pause a person's game.
func (c *Controls) Interrupted() bool { return c.interrupted }
