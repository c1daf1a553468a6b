package game

import "tetris/internal/text/names"

// Ticks is game time.
type Ticks int64

// Second is one second of game time.
const Second Ticks = 60

// Action is something that a player does to the piece in play.
type Action uint8

// The actions. Classic lacks Flip and Hold.
const (
	NoAction Action = iota
	Left
	Right
	TurnRight
	TurnLeft
	Down
	Drop
	Flip
	Hold
)

var actionNames = [...]string{"none", "left", "right", "cw", "ccw", "down", "drop", "flip", "hold"}

// String returns the name that ParseAction reads.
func (a Action) String() string { return actionNames[a] }

// ParseAction reads an action's name, in any letter case.
func ParseAction(name string) (Action, error) {
	i, err := names.Find("action", name, actionNames[Left:])
	return Left + Action(i), err
}

// Input is an action and how it came about.
type Input struct {
	Action Action
	// Repeat marks an action that a held key made. The rules ignore it.
	Repeat bool
}

// Source is where actions come from: a keyboard, a robot or a recording.
type Source interface {
	// Next returns the next input for the present tick. It is asked again,
	// with that input applied, until it reports false; then the tick passes.
	// It must not change the game.
	Next(g *Game) (Input, bool)
}
