package game

import "cmp"

// Goal is what ends a mode besides a top-out: the first of its fields to be reached. A zero field ends nothing.
type Goal struct {
	Lines   int   `json:"lines,omitzero"`
	Garbage int   `json:"garbage,omitzero"` // garbage rows to clear
	Pieces  int   `json:"pieces,omitzero"`
	Time    Ticks `json:"time,omitzero"`
}

// Counted reports whether the goal has a number of lines, rows or pieces, which can be raced for.
func (g Goal) Counted() bool { return g.Lines > 0 || g.Garbage > 0 || g.Pieces > 0 }

// MetBy reports whether some totals have reached such a number.
func (g Goal) MetBy(s *Stats) bool {
	return g.Lines > 0 && s.Lines >= g.Lines || g.Garbage > 0 && s.Dug >= g.Garbage || g.Pieces > 0 && s.Pieces >= g.Pieces
}

// Ranking is what makes one game of a mode better than another.
type Ranking string

// The rankings.
const (
	ByScore Ranking = "score"
	// ByTime is a race: the less time to the goal, the better.
	ByTime     Ranking = "time"
	ByLines    Ranking = "lines"
	ByAttack   Ranking = "attack"
	BySurvival Ranking = "survival"
	ByCombo    Ranking = "combo"
)

// Rankings lists them all.
func Rankings() []Ranking { return []Ranking{ByScore, ByTime, ByLines, ByAttack, BySurvival, ByCombo} }

// Result is how well a game went, by a ranking.
type Result struct {
	By Ranking
	// Value is in the ranking's unit: points, ticks, lines, rows or steps of a combo.
	Value int64
}

// Result returns a game's. A race has none until its goal is met.
func (r *Rules) Result(s *Stats) (result Result, ok bool) {
	result.By = r.Ranking
	switch r.Ranking {
	case ByTime, BySurvival:
		result.Value = int64(s.Ticks)
	case ByLines:
		result.Value = int64(s.Lines)
	case ByAttack:
		result.Value = int64(s.Attack)
	case ByCombo:
		result.Value = int64(s.BestCombo)
	default:
		result.Value = s.Score
	}
	return result, r.Ranking != ByTime || r.Goal.MetBy(s)
}

// Compare is negative if r is the better of two results of one ranking, and positive if the other is.
func (r Result) Compare(other Result) int {
	if r.By == ByTime {
		return cmp.Compare(r.Value, other.Value)
	}
	return cmp.Compare(other.Value, r.Value)
}

// Beats reports whether r is the better.
func (r Result) Beats(other Result) bool { return r.Compare(other) < 0 }

// Timed reports whether the value is in ticks.
func (r Result) Timed() bool { return r.By == ByTime || r.By == BySurvival }
