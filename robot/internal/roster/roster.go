// Package roster lists the robots: what each judges by and how far it looks.
package roster

import (
	"fmt"
	"io"
	"slices"

	"tetris/game"
	"tetris/internal/text/names"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/published"
	"tetris/robot/internal/search"
)

// Entry describes a robot. It has either a network or published weights.
type Entry struct {
	Name, Style string
	// Rung counts the opponents of Versus from 1, the easiest. Only they have a Tempo.
	Rung      int
	Tempo     Tempo
	Speed     Speed
	Published *published.Weights
	Limits    search.Limits
	// IgnoresHold says that it never thinks of holding.
	IgnoresHold bool
	// safeHeight, unless it is zero, says that it plays as survivor while that doubts that it could keep the stack so low.
	safeHeight int8
	net        func() eval.Network
	// modern says that it counts on hold and a bag.
	modern bool
	// deepWidth, unless it is zero, says that it plays by deep networks, in a search of that width.
	deepWidth int
	// custom says that the network is not the built-in one.
	custom bool
}

// Tempo is how quickly keys are pressed.
type Tempo struct {
	// Think passes before a piece's first key, SoftDrop between two steps
	// down, and Key before any other.
	Think, Key, SoftDrop game.Ticks
}

// Speed is what an opponent does alone, in "tetris match NAME --timed".
type Speed struct{ PiecesPerSecond, AttackPerMinute float64 }

// UsualScorerRows is the well that "tetris train --robot scorer" learns in, unless it is told another.
const UsualScorerRows = 12

// glance sees only how low a piece lands, as someone new to the game does.
var glance = published.Weights{LandingHeight: -100}

func looking(depth, width int) search.Limits {
	return search.Limits{Depth: depth, Width: width, Guesses: 5}
}

// guessing may look at some pieces past those on show.
func guessing(depth, unknown int) search.Limits {
	limits := looking(depth, 8)
	limits.Unknown = unknown
	return limits
}

// scorerLimits guess on from more moves, since points are lost on safe boards too.
var scorerLimits = search.Limits{Depth: 3, Unknown: 1, Width: 8, Guesses: 10, Margin: eval.One / 5}

func paper(name string, w *published.Weights, style string) Entry {
	return Entry{Name: name, Style: style, Published: w, Limits: looking(1, 8)}
}

var entries = []Entry{
	{
		Name: Fighter, net: fighterNet, modern: true, Limits: looking(6, 16), deepWidth: 48,
		Style: "The strongest. It plays each mode for its own goal: attack, points or speed.",
	},
	{Name: Scorer, net: scorerNet, Limits: scorerLimits, safeHeight: 15, Style: "Stacks for tetrises, and plays safe when the stack gets high."},
	{Name: Survivor, net: survivorNet, Limits: guessing(2, 1), Style: "Keeps the stack low and clears rows as they come. It all but never tops out."},
	{
		Name: Clearer, net: clearerNet, modern: true, Limits: looking(6, 16), deepWidth: 96,
		Style: "Empties the well again and again: it plays for perfect clears.",
	},
	{
		Name: "novice", Rung: 1, Tempo: Tempo{60, 24, 6}, Speed: Speed{0.45, 0.7}, Published: &glance, IgnoresHold: true, Limits: looking(1, 1),
		Style: "Puts each piece as low as it will go, holes and all.",
	},
	{
		Name: "beginner", Rung: 2, Tempo: Tempo{58, 23, 6}, Speed: Speed{0.46, 3.9}, net: casualNet, IgnoresHold: true, Limits: looking(1, 1), safeHeight: 5,
		Style: "Keeps a tidy stack, and clears a row or two at a time.",
	},
	{
		Name: "learner", Rung: 3, Tempo: Tempo{50, 21, 4}, Speed: Speed{0.52, 8}, net: casualNet, IgnoresHold: true, Limits: looking(1, 1), safeHeight: 11,
		Style: "Has begun to stack for tetrises, but never uses hold.",
	},
	{
		Name: "casual", Rung: 4, Tempo: Tempo{36, 15, 3}, Speed: Speed{0.69, 14}, net: casualNet, Limits: looking(1, 1), safeHeight: 11,
		Style: "Stacks for tetrises with hold, but does not look at the previews.",
	},
	{
		Name: "steady", Rung: 5, Tempo: Tempo{30, 13, 2}, Speed: Speed{0.74, 27}, net: fighterNet, modern: true, Limits: looking(1, 1),
		Style: "Knows T-spins, but thinks of one piece at a time.",
	},
	{
		Name: "skilled", Rung: 6, Tempo: Tempo{20, 9, 2}, Speed: Speed{1.05, 45}, net: fighterNet, modern: true, Limits: looking(2, 4),
		Style: "Builds T-spins with the next piece in mind.",
	},
	{
		Name: "sharp", Rung: 7, Tempo: Tempo{14, 7, 1}, Speed: Speed{1.42, 64}, net: fighterNet, modern: true, Limits: looking(3, 6),
		Style: "Sees three pieces, and keeps its back-to-back going.",
	},
	{
		Name: "expert", Rung: 8, Tempo: Tempo{8, 5, 1}, Speed: Speed{2.07, 97}, net: fighterNet, modern: true, Limits: looking(4, 8),
		Style: "Sees four pieces, and presses as quickly as a very good player.",
	},
	{
		Name: "elite", Rung: 9, Tempo: Tempo{5, 3, 1}, Speed: Speed{3.22, 174}, net: fighterNet, modern: true, Limits: looking(5, 12), deepWidth: 12,
		Style: "Judges as fighter does, with a shorter search and slower hands.",
	},
	{
		Name: "master", Rung: 10, Tempo: Tempo{2, 2, 1}, Speed: Speed{4.79, 283}, net: fighterNet, modern: true, Limits: looking(6, 64), deepWidth: 96,
		Style: "Fighter with a wider search, at a speed that few people reach.",
	},
	paper("dellacherie", &published.Dellacherie, "The classic controller of 2003, with six rules of thumb and no lookahead."),
	paper("bcts", &published.BCTS, "The winner of a research contest in 2008. It sees only the piece in play."),
	paper("dt10", &published.DT10, "A published controller that learned in a well of 10 rows."),
	paper("dt20", &published.DT20, "A published controller that learned in a well of 20 rows."),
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
	net, err := eval.Read(r)
	switch {
	case err != nil:
		return err
	case net.Spins() && !e.modern:
		return fmt.Errorf("these weights are for Modern play, which %s is not: give them to %s, in a Modern mode", e.Name, Fighter)
	}
	e.net, e.custom = func() eval.Network { return net }, true
	if small, ok := net.(*eval.Net); ok && e.Name == Scorer && small.Rows <= UsualScorerRows {
		// These suit a network that learned in a low well.
		e.safeHeight, e.Limits = UsualScorerRows-1, guessing(min(e.Limits.Depth, 2), e.Limits.Unknown)
	}
	return nil
}

// Plays reports whether the robot can play by a rule set.
func (e *Entry) Plays(system piece.System) bool { return !e.modern || game.RulesOf(system).Hold }

// Under returns the robot as it plays by a rule set: survivor stands in for one that cannot.
func (e *Entry) Under(system piece.System) *Entry {
	if e.Plays(system) || e.custom && !e.net().Spins() {
		return e
	}
	standIn, _ := Find(Survivor)
	return &standIn
}
