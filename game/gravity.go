package game

import "tetris/board"

// Gravity is a speed of fall, in 65,536ths of a row each tick.
type Gravity int32

// RowPerTick is the gravity that moves a piece one row every tick.
const RowPerTick Gravity = 1 << 16

const (
	instantLevel = 20
	maxRestarts  = 15
	// maxAge stops upward kicks from keeping a piece in the air for ever.
	maxAge = 60 * Second
)

// gravityTable gives each level's speed, from level 1, in one of two ways.
type gravityTable struct {
	// periods holds the ticks between steps down.
	periods []Ticks
	// rates holds the part of a row that each tick adds to the fall.
	rates []Gravity
}

// modernRates holds, from level 1, ceil(65536 / 60s), where a row takes
// s = (0.8 - 0.007(level-1))^(level-1) seconds. The last is instant.
var modernRates = [instantLevel]Gravity{
	1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027,
	25416, 38709, 60169, 95484, 154743, 256187, 433425, 749597, 1325717,
	board.Height * RowPerTick,
}

// classicPeriods holds the ticks between steps, from speed 1.
var classicPeriods = [...]Ticks{60, 54, 48, 42, 36, 30, 24, 18, 12, 6, 3}

// Gravity returns the present speed of fall, rounded up in Classic.
func (g *Game) Gravity() Gravity {
	if g.noGravity {
		return 0
	}
	table := &g.rules().gravity
	if table.periods == nil {
		return table.rates[g.stats.Level-1]
	}
	period := Gravity(table.periods[g.stats.Level-1])
	return (RowPerTick + period - 1) / period
}

func (g *Game) fallByPeriod() Events {
	g.falling.age++
	switch {
	case g.falling.age%g.rules().gravity.periods[g.stats.Level-1] != 0:
		return 0
	case g.descend(1) > 0:
		return Fell
	default:
		return g.lock(Lock{ByTime: true})
	}
}

func (g *Game) fallByRate() (events Events) {
	f := &g.falling
	f.age++
	f.fall += g.Gravity()
	if rows := int(f.fall / RowPerTick); rows > 0 && g.descend(rows) > 0 {
		events = Fell
	}
	f.fall %= RowPerTick

	if g.Board().Rests(f.piece) {
		f.lockCount++
		if f.lockCount >= g.rules().LockDelay || f.restarts == 0 {
			return events | g.lock(Lock{ByTime: true})
		}
	}
	if f.age >= maxAge {
		g.descend(board.Height)
		return events | g.lock(Lock{ByTime: true})
	}
	return events
}

func (g *Game) applyInstantGravity() {
	if g.stats.Level == instantLevel {
		g.descend(board.Height)
	}
}
