// Package roster lists the robots: what each judges by and how far it looks.
package roster

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"tetris/assets"
	"tetris/board"
	"tetris/game"
	"tetris/internal/eval"
	"tetris/internal/names"
	"tetris/internal/published"
	"tetris/internal/search"
	"tetris/piece"
)

// Entry describes a robot. It has either a network or published weights.
type Entry struct {
	Name string
	// Opponent marks the rungs of Versus, which are listed easiest first.
	Opponent  bool
	Published *published.Weights
	Limits    search.Limits
	// Ceiling is the height that it keeps its stack within.
	Ceiling int8
	net     func() *eval.Net
	// custom says that the network is not the built-in one.
	custom bool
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

	// glance sees only how low a piece lands and the holes that it leaves.
	glance = published.Weights{LandingHeight: -100, Holes: -100}
)

// ClassicCeiling leaves a Classic piece the rows it needs to reach a wall at top speed.
const ClassicCeiling = 17

func looking(depth, width int) search.Limits {
	const guesses, margin = 4, eval.One
	return search.Limits{Depth: depth, Width: width, Guesses: guesses, Margin: margin}
}

func paper(name string, w *published.Weights) Entry {
	limits := looking(1, 8)
	limits.Margin = -w.Outlook().Death
	return Entry{Name: name, Published: w, Limits: limits, Ceiling: board.Visible}
}

var entries = []Entry{
	{Name: Survivor, net: survivorNet, Limits: looking(2, 8), Ceiling: ClassicCeiling},
	{Name: Scorer, net: scorerNet, Limits: looking(2, 8), Ceiling: ClassicCeiling},
	{Name: Fighter, net: fighterNet, Limits: looking(6, 16), Ceiling: board.Visible},
	paper("dellacherie", &published.Dellacherie),
	paper("bcts", &published.BCTS),
	paper("dt10", &published.DT10),
	paper("dt20", &published.DT20),
	{Name: "novice", Opponent: true, Published: &glance, Limits: looking(1, 1), Ceiling: board.Visible},
	{Name: "casual", Opponent: true, net: scorerNet, Limits: looking(1, 1), Ceiling: ClassicCeiling},
	{Name: "skilled", Opponent: true, net: fighterNet, Limits: looking(2, 4), Ceiling: board.Visible},
	{Name: "expert", Opponent: true, net: fighterNet, Limits: looking(4, 8), Ceiling: board.Visible},
	{Name: "master", Opponent: true, net: fighterNet, Limits: looking(6, 64), Ceiling: board.Visible},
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

// Any passes every robot.
func Any(Entry) bool { return true }

// Find returns a robot by name, in any letter case.
func Find(name string) (Entry, error) {
	i, err := names.Find("robot", name, Names(Any))
	return entries[i], err
}

// Default returns the name of the robot that plays a mode unless another is chosen.
func Default(mode game.Mode) string {
	if mode.System() == piece.Classic {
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

// CeilingOver returns the ceiling to judge a board by. A stack that is already
// too high gets a little room, or every move would look equally lost.
func (e *Entry) CeilingOver(b *board.Board) int8 {
	const room = 2
	if net, ok := e.Judge().(*eval.Net); ok && net.Spins() {
		return board.Visible // it learned by the real rules, where that is no limit
	}
	return max(e.Ceiling, int8(b.Top()+room))
}

// LoadWeights replaces the robot's network by one that training wrote.
func (e *Entry) LoadWeights(r io.Reader) error {
	if e.Published != nil {
		return fmt.Errorf("%s has fixed weights: use %s, %s or %s", e.Name, Survivor, Scorer, Fighter)
	}
	net, err := eval.ReadNet(r)
	if err == nil {
		e.net, e.custom = func() *eval.Net { return net }, true
	}
	return err
}

// RaceJudge returns the robot's judge for a mode that is a race to clear lines
// or garbage, if it has one. Attack is worth nothing there, so fighter takes
// the survivor's eye for a clean stack, with a reward for what the race counts.
func (e *Entry) RaceJudge(goal game.Goal) (eval.Judge, bool) {
	if e.Name != Fighter || e.custom || goal.Lines+goal.Garbage == 0 {
		return nil, false
	}
	racer := *survivorNet()
	racer.Aim.Dug = 2 * eval.One
	return &racer, true
}
