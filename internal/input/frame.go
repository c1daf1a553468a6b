// Package input turns what the player's hands do into commands and actions,
// without knowing the window library.
//
// Each tick the window reads its devices into a Frame. Controls follows the
// frames and answers in Commands, by the player's bindings. A Handler, which
// is a game.Source, turns the commands that move a piece into actions, with
// auto-repeat and the guards against misdrops.
package input

import "io/fs"

// Frame is all that reached the window in one tick. The zero value is a
// focused window with nothing touched.
type Frame struct {
	// Held lists the buttons that are down at the end of the tick.
	Held []Button
	// Pressed lists those that went down in it. A tap shorter than a tick is
	// only here.
	Pressed []Button
	Mouse   Mouse
	// Pads counts the usable gamepads that are plugged in.
	Pads int
	// UnknownPads counts those that cannot be used, because their layout is not known.
	UnknownPads int
	Unfocused   bool
	// Closing says that the player asked to close the window.
	Closing bool
	// Signalled says that a signal, and not the player, is closing the window,
	// so nobody is there to answer a question. Closing is set too.
	Signalled bool
	// Dropped holds the files that were dropped on the window, if any.
	Dropped fs.FS
	// Labels holds what the player's keyboard layout prints on the keys.
	Labels map[Button]string
}

// UnknownPadNotice is what the player is told of a gamepad that cannot be used.
const UnknownPadNotice = "A gamepad cannot be used, as its layout is unknown. Try its XInput mode, or see Controls in the manual."

// Mouse is the pointer, in screen pixels, with its left button and its wheel.
type Mouse struct {
	X, Y                    float64
	Held, Pressed, Released bool
	// Wheel is the notches turned in this tick; up is positive.
	Wheel float64
}

// Tap returns a frame in which the buttons go down and up again.
func Tap(buttons ...Button) Frame { return Frame{Pressed: buttons} }

// Hold returns a frame at whose end the buttons are down.
func Hold(buttons ...Button) Frame { return Frame{Held: buttons} }
