package game

import (
	"tetris/internal/names"
	"tetris/piece"
)

// Mode is a rule set with a way to end.
type Mode uint8

// The modes. Recordings store these numbers, so new modes go at the end.
const (
	Classic Mode = iota
	Marathon
	Sprint
	Ultra
	Dig
	Versus
)

// Goal is what ends a mode besides a top-out. A zero field ends nothing.
type Goal struct {
	Lines   int
	Garbage int // garbage rows to clear
	Time    Ticks
}

// Race reports whether the goal is one to reach as quickly as one can.
func (g Goal) Race() bool { return g.Lines > 0 || g.Garbage > 0 }

type modeRules struct {
	name       string
	system     piece.System
	maxLevel   int
	clearDelay Ticks
	goal       Goal
}

var modes = [...]modeRules{
	Classic:  {name: "classic", system: piece.Classic, maxLevel: 11, clearDelay: 12},
	Marathon: {name: "marathon", system: piece.Modern, maxLevel: instantLevel, clearDelay: 12},
	Sprint:   {name: "sprint", system: piece.Modern, maxLevel: 1, goal: Goal{Lines: 40}},
	Ultra:    {name: "ultra", system: piece.Modern, maxLevel: 1, goal: Goal{Time: 120 * Second}},
	Dig:      {name: "dig", system: piece.Modern, maxLevel: 1, goal: Goal{Garbage: 40}},
	Versus:   {name: "versus", system: piece.Modern, maxLevel: 1},
}

// Modes lists every mode.
func Modes() []Mode {
	all := make([]Mode, len(modes))
	for i := range all {
		all[i] = Mode(i)
	}
	return all
}

// ParseMode reads a mode's name, in any letter case.
func ParseMode(name string) (Mode, error) {
	known := make([]string, len(modes))
	for i := range modes {
		known[i] = modes[i].name
	}
	i, err := names.Find("mode", name, known)
	return Mode(i), err
}

// String returns the name that ParseMode reads.
func (m Mode) String() string { return modes[m].name }

// System says which rule set the mode plays by.
func (m Mode) System() piece.System { return modes[m].system }

// MaxLevel returns the mode's top level: 1 if it never speeds up.
func (m Mode) MaxLevel() int { return modes[m].maxLevel }

// Goal returns what ends the mode besides a top-out.
func (m Mode) Goal() Goal { return modes[m].goal }
