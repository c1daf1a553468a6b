// Package roster lists the robots: what each judges by and how far it looks.
package roster

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"sync"

	"tetris/assets"
	"tetris/game"
	"tetris/internal/text/names"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/published"
	"tetris/robot/internal/search"
)

// Entry describes a robot. It has either a network or published weights.
type Entry struct {
	Name string
	// Rung counts the opponents of Versus from 1, the easiest. Only they have a Tempo.
	Rung      int
	Tempo     Tempo
	Published *published.Weights
	Limits    search.Limits
	// IgnoresHold says that it never thinks of holding.
	IgnoresHold bool
	// backsOff says that it plays as survivor while the stack is dangerous.
	backsOff bool
	net      func() *eval.Net
	// custom says that the network is not the built-in one.
	custom bool
}

// Tempo is how quickly keys are pressed.
type Tempo struct {
	// Think passes before a piece's first key, SoftDrop between two steps
	// down, and Key before any other.
	Think, Key, SoftDrop game.Ticks
}

// The names of the trained robots.
const (
	Survivor = "survivor"
	Scorer   = "scorer"
	Fighter  = "fighter"
)

var (
	survivorNet = shipped(Survivor)
	scorerNet   = shipped(Scorer)
	fighterNet  = shipped(Fighter)

	// glance sees only how low a piece lands, as someone new to the game does.
	glance = published.Weights{LandingHeight: -100}
)

func looking(depth, width int) search.Limits {
	return search.Limits{Depth: depth, Width: width, Guesses: 5}
}

// guessing looks at the next piece even where it is not on show.
func guessing() search.Limits {
	limits := looking(2, 8)
	limits.Unknown = 1
	return limits
}

func paper(name string, w *published.Weights) Entry {
	return Entry{Name: name, Published: w, Limits: looking(1, 8)}
}

var entries = []Entry{
	{Name: Survivor, net: survivorNet, Limits: guessing()},
	{Name: Scorer, net: scorerNet, Limits: guessing(), backsOff: true},
	{Name: Fighter, net: fighterNet, Limits: looking(6, 16)},
	paper("dellacherie", &published.Dellacherie),
	paper("bcts", &published.BCTS),
	paper("dt10", &published.DT10),
	paper("dt20", &published.DT20),
	{Name: "novice", Rung: 1, Tempo: Tempo{60, 24, 6}, Published: &glance, IgnoresHold: true, Limits: looking(1, 1)},
	{Name: "casual", Rung: 2, Tempo: Tempo{36, 15, 3}, net: scorerNet, Limits: looking(1, 1), backsOff: true},
	{Name: "skilled", Rung: 3, Tempo: Tempo{20, 9, 2}, net: fighterNet, Limits: looking(2, 4)},
	{Name: "expert", Rung: 4, Tempo: Tempo{8, 5, 1}, net: fighterNet, Limits: looking(4, 8)},
	{Name: "master", Rung: 5, Tempo: Tempo{2, 2, 1}, net: fighterNet, Limits: looking(6, 64)},
}

// shipped reads built-in weights when they are first needed. A test reads them all.
func shipped(name string) func() *eval.Net {
	return sync.OnceValue(func() *eval.Net {
		text, _ := assets.Weights(name)
		net, err := eval.ReadNet(bytes.NewReader(text))
		if err != nil {
			panic(fmt.Sprintf("the built-in weights of %s: %v", name, err))
		}
		return net
	})
}

// Names lists the robots that pass a test.
func Names(keep func(Entry) bool) (list []string) {
	for _, e := range entries {
		if keep(e) {
			list = append(list, e.Name)
		}
	}
	return list
}

// Opponents lists the rungs of Versus, easiest first.
func Opponents() []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Rung == 0 })
}

// Any passes every robot.
func Any(Entry) bool { return true }

// Find returns a robot by name, in any letter case.
func Find(name string) (Entry, error) {
	i, err := names.Find("robot", name, Names(Any))
	return entries[i], err
}

// Default returns the name of the robot that plays a mode unless another is chosen.
func Default(mode game.Mode) string {
	if !mode.Rules().Streaks {
		return Scorer
	}
	return Fighter
}

// Judge returns what the robot values moves by.
func (e *Entry) Judge() eval.Judge {
	if e.Published != nil {
		return e.Published
	}
	return e.net()
}

// LoadWeights replaces the robot's network by one that training wrote.
func (e *Entry) LoadWeights(r io.Reader) error {
	if e.Published != nil {
		return fmt.Errorf("%s has fixed weights: use %s, %s or %s", e.Name, Survivor, Scorer, Fighter)
	}
	net, err := eval.ReadNet(r)
	switch {
	case err != nil:
		return err
	case net.Spins() && !e.net().Spins():
		return fmt.Errorf("these weights are for Modern play, which %s is not: give them to %s, in a Modern mode", e.Name, Fighter)
	}
	e.net, e.custom = func() *eval.Net { return net }, true
	return nil
}

// Under returns the robot as it plays by a rule set. A network that counts on
// hold and a bag is lost without them, so survivor stands in for it.
func (e *Entry) Under(system piece.System) *Entry {
	if !game.RulesOf(system).Hold && e.net != nil && e.net().Spins() {
		standIn, _ := Find(Survivor)
		return &standIn
	}
	return e
}
