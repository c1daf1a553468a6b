package game

import (
	"tetris/board"
	"tetris/piece"
)

// Streak is what earlier locks add to the next clear in Modern.
type Streak struct {
	// Clears counts the pieces in a row that have cleared, up to the latest.
	Clears int
	// BackToBack says that the latest clear was a tetris or a T-spin.
	BackToBack bool
}

// Award is what one lock earns.
type Award struct {
	// Points are not yet multiplied by the level, as Modern does.
	Points int
	Attack int
	// Combo is 0 on a first clear and grows with each next piece that clears.
	Combo      int
	BackToBack bool
}

// scoring is how a rule set gives points.
type scoring struct {
	points byClear
	// byLevel multiplies a lock's points by the level.
	byLevel bool
	// softDrop and hardDrop are the points for each row.
	softDrop, hardDrop int64
}

// byClear is indexed by spin, and then by rows cleared.
type byClear [board.FullSpin + 1][tetris + 1]int

var (
	modernPoints = byClear{
		board.NoSpin:   {0, 100, 300, 500, 800},
		board.MiniSpin: {100, 200, 400},
		board.FullSpin: {400, 800, 1200, 1600},
	}
	clearAttack = byClear{
		board.NoSpin:   {0, 0, 1, 2, 4},
		board.MiniSpin: {0, 0, 1},
		board.FullSpin: {0, 2, 4, 6},
	}
	perfectPoints = [5]int{0, 800, 1200, 1800, 2000}
	comboAttack   = [...]int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}
)

const (
	tetris                  = 4
	comboPoints             = 50
	backToBackPerfectPoints = 3200
	perfectAttack           = 10
)

// Score returns what a lock earns under a rule set, and moves the streak on.
// Perfect says that the lock's clear left the well empty.
func (s *Streak) Score(system piece.System, rows int, spin board.Spin, perfect bool) Award {
	rules := RulesOf(system)
	if !rules.Streaks {
		return Award{Points: rules.scoring.points[board.NoSpin][rows]}
	}
	a := Award{Points: rules.scoring.points[spin][rows], Attack: clearAttack[spin][rows]}
	if rows == 0 {
		s.Clears = 0
		return a
	}
	difficult := rows == tetris || spin != board.NoSpin
	a.Combo, a.BackToBack = s.Clears, difficult && s.BackToBack
	*s = Streak{Clears: s.Clears + 1, BackToBack: difficult}

	if a.BackToBack {
		a.Points += a.Points / 2
		a.Attack++
	}
	a.Points += comboPoints * a.Combo
	a.Attack += comboAttack[min(a.Combo, len(comboAttack)-1)]
	if perfect {
		a.Attack = perfectAttack
		if a.BackToBack && rows == tetris {
			a.Points += backToBackPerfectPoints
		} else {
			a.Points += perfectPoints[rows]
		}
	}
	return a
}

// award adds the last lock to the totals.
func (g *Game) award() (events Events) {
	l := &g.lastLock
	rows := l.Cleared.Count()
	l.Award = g.streak.Score(l.Piece.System, rows, l.Spin, l.Perfect)
	multiplier := 1
	if g.rules().scoring.byLevel {
		multiplier = g.stats.Level
	}
	g.stats.Score += int64(l.Points * multiplier)
	g.stats.Attack += l.Attack
	g.stats.Lines += rows
	if rows > 0 {
		events = Cleared
	}
	if done, needed := g.LevelProgress(); needed > 0 && done >= needed {
		g.stats.Level++
		events |= LevelRose
	}
	return events
}

// LevelProgress says how far the next level is: done out of needed, in points
// in Classic and in lines in Modern. Both are 0 if the level will never rise.
func (g *Game) LevelProgress() (done, needed int) {
	if g.relaxed || g.stats.Level == g.mode.MaxLevel() {
		return 0, 0
	}
	total, step := int(g.stats.Score), g.rules().PointsPerLevel
	if step == 0 {
		total, step = g.stats.Lines, g.rules().LinesPerLevel
	}
	from := 0
	if g.stats.Level > g.startLevel {
		from = (g.stats.Level - 1) * step
	}
	return total - from, g.stats.Level*step - from
}
