package game

import (
	"cmp"

	"tetris/board"
)

// tetris is the most rows that one piece clears.
const tetris = 4

// Streak is what earlier locks add to the next clear.
type Streak struct {
	// Clears counts the pieces in a row that have cleared, up to the latest.
	Clears int
	// BackToBack says that the latest clear was a tetris or a spin.
	BackToBack bool
}

// Award is what one lock earns.
type Award struct {
	// Points are not yet multiplied by the level.
	Points int
	Attack int
	// Combo is 0 on a first clear and grows with each next piece that clears.
	Combo      int
	BackToBack bool
}

// award returns what a clear earns, and moves the streak on.
func (r *Rules) award(s *Streak, rows int, spin board.Spin, perfect bool) Award {
	a := Award{Points: r.Points.Clears[spin][rows], Attack: r.Attack.Clears[spin][rows]}
	if r.CountsStreaks() {
		difficult := rows == tetris || spin != board.NoSpin
		a.Combo, a.BackToBack = s.Clears, difficult && s.BackToBack
		*s = Streak{Clears: s.Clears + 1, BackToBack: difficult}
	}
	if a.BackToBack {
		a.Points += a.Points * r.Points.BackToBack / 100
		a.Attack += r.Attack.BackToBack
	}
	a.Points += r.Points.Combo * a.Combo
	a.Attack += r.Attack.Combo[min(a.Combo, ComboSteps-1)]
	if perfect {
		a.Attack = cmp.Or(r.Attack.Perfect, a.Attack)
		bonus := r.Points.Perfect[rows]
		if a.BackToBack && rows == tetris {
			bonus = cmp.Or(r.Points.BackToBackPerfect, bonus)
		}
		a.Points += bonus
	}
	return a
}

// addUp adds the last lock to the totals.
func (g *Game) addUp() (events Events) {
	l, s := &g.lastLock, &g.stats
	points := int64(l.Points)
	if g.rules.Points.ByLevel {
		points *= int64(s.Level)
	}
	s.Score += points
	s.Pieces++
	s.Lines += l.Cleared.Count()
	s.Attack += l.Attack
	s.Dug += l.Dug
	s.BestCombo = max(s.BestCombo, l.Combo)
	if l.Cleared != 0 {
		events = Cleared
	}
	for done, needed := g.LevelProgress(); needed > 0 && done >= needed; done, needed = g.LevelProgress() {
		s.Level++
		events |= LevelRose
	}
	return events
}

// LevelProgress says how far the next level is: done out of needed, in points
// or in lines. Both are 0 if the level will never rise.
func (g *Game) LevelProgress() (done, needed int) {
	if g.relaxed || g.stats.Level >= g.rules.MaxLevel {
		return 0, 0
	}
	total, step := int(g.stats.Score), g.rules.PointsPerLevel
	if step == 0 {
		total, step = g.stats.Lines, g.rules.LinesPerLevel
	}
	from := 0
	if g.stats.Level > g.startLevel {
		from = (g.stats.Level - 1) * step
	}
	return total - from, g.stats.Level*step - from
}
