package game

import (
	"tetris/internal/text/names"
	"tetris/piece"
)

// Mode is a rule set with a way to end.
type Mode uint8

// The modes. Recordings store their names.
const (
	Classic Mode = iota
	Marathon
	Sprint
	Ultra
	Dig
	Versus
)

var modes = [...]struct {
	name  string
	rules Rules
}{
	Classic:  {"classic", ruleSets[piece.Classic].withLevels()},
	Marathon: {"marathon", ruleSets[piece.Modern].withLevels()},
	Sprint:   {"sprint", ruleSets[piece.Modern].withGoal(Goal{Lines: 40})},
	Ultra:    {"ultra", ruleSets[piece.Modern].withGoal(Goal{Time: 120 * Second})},
	Dig:      {"dig", ruleSets[piece.Modern].withGoal(Goal{Garbage: 40})},
	Versus:   {"versus", ruleSets[piece.Modern].withSeats(2)},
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

// Rules returns the mode's rules. Do not change them.
func (m Mode) Rules() *Rules { return &modes[m].rules }

// System says which rule set the mode plays by.
func (m Mode) System() piece.System { return m.Rules().System }

// MaxLevel returns the mode's top level: 1 if it never speeds up.
func (m Mode) MaxLevel() int { return m.Rules().MaxLevel }

// Goal returns what ends the mode besides a top-out.
func (m Mode) Goal() Goal { return m.Rules().Goal }
