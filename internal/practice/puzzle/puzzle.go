// Package puzzle makes puzzles from a seed, and judges attempts at them.
//
// Each is cut from a game that the robot or the solver has played to its goal,
// so it looks like a real position and its solution is known.
package puzzle

import (
	"fmt"

	"tetris/board"
	"tetris/game"
	"tetris/internal/text/names"
	"tetris/internal/text/phrase"
	"tetris/robot"
)

// Kind is what a puzzle asks for.
type Kind uint8

// The kinds. The last is not made from a seed.
const (
	Perfect Kind = iota
	TSpin
	Dig
	Mistake
	Kinds
)

var kindNames = [...]string{Perfect: "perfect", TSpin: "tspin", Dig: "dig", Mistake: "mistake"}

// String returns the name that is stored, and that ParseKind reads.
func (k Kind) String() string { return kindNames[k] }

// ParseKind reads the name of a kind that is made from a seed.
func ParseKind(name string) (Kind, error) {
	i, err := names.Find("kind of puzzle", name, kindNames[:Mistake])
	return Kind(i), err
}

// Difficulty runs from Easiest to Hardest.
type Difficulty int

// The ends of the scale.
const (
	Easiest Difficulty = 1
	Hardest Difficulty = 5
)

// Puzzle is a position whose pieces end, and a goal to reach with them.
type Puzzle struct {
	Kind       Kind
	Difficulty Difficulty
	Position   game.Position
	// GarbageRows lie at the bottom, to be dug out.
	GarbageRows int
	Solution    []robot.Move
}

// Goal says in a sentence what to do.
func (p *Puzzle) Goal() string {
	switch p.Kind {
	case Perfect:
		return "Leave the well empty: that is a perfect clear."
	case TSpin:
		return "Clear two or three rows with a T-spin: turn the T into a slot that it could not drop into."
	case Dig:
		return fmt.Sprintf("Clear %s of garbage with these pieces.", phrase.Count(p.GarbageRows, "row"))
	default:
		return "Find the best place for this piece."
	}
}

// Verdict is how an attempt stands.
type Verdict uint8

// The verdicts.
const (
	Open Verdict = iota
	Solved
	Failed
)

// Attempt follows one try at a puzzle. Any way to the goal counts.
type Attempt struct {
	Verdict Verdict
	puzzle  *Puzzle
	garbage int
}

// Try starts an attempt, and the match to make it in.
func (p *Puzzle) Try() (Attempt, game.Match, error) {
	match, err := game.MatchFrom(p.Position)
	return Attempt{puzzle: p, garbage: p.GarbageRows}, match, err
}

// Step takes in what has just happened to the game.
func (a *Attempt) Step(g *game.Game, events game.Events) {
	switch {
	case a.Verdict != Open:
	case events.Has(game.Locked) && a.reaches(g.LastLock()):
		a.Verdict = Solved
	case g.Over(), events.Has(game.Locked) && a.puzzle.Kind == Mistake:
		a.Verdict = Failed
	}
}

func (a *Attempt) reaches(l game.Lock) bool {
	switch a.puzzle.Kind {
	case Perfect:
		return l.Perfect
	case TSpin:
		return isTSpin(l)
	case Dig:
		dug, _, _ := game.ExchangeGarbage(l.Cleared, 0, a.garbage, 0)
		a.garbage -= dug
		return a.garbage == 0
	default:
		best := a.puzzle.Solution[0]
		return l.Piece.Cells() == best.Piece.Cells() && l.Spin >= best.Spin
	}
}

func isTSpin(l game.Lock) bool { return l.Spin == board.FullSpin && l.Cleared.Count() >= 2 }

// Actions plays the solution by keys, and returns them if it solves the puzzle.
func (p *Puzzle) Actions() (actions []game.Action, solves bool) {
	attempt, match, err := p.Try()
	if err != nil {
		return nil, false
	}
	g := match.Game(0)
	for _, m := range p.Solution {
		inPlay, _ := g.Piece()
		m.Hold = m.Piece.Kind != inPlay.Kind || m.Hold && g.CanHold()
		keys, _ := robot.Route(g, m, robot.Untimed)
		for _, key := range keys {
			actions = append(actions, key.Action)
			attempt.Step(g, g.Apply(key.Action))
		}
		for g.Delay() > 0 {
			attempt.Step(g, g.Tick())
		}
		if attempt.Verdict != Open {
			break
		}
	}
	return actions, attempt.Verdict == Solved
}
