package game

import "tetris/board"

// Gravity is a speed of fall, in 65,536ths of a row each tick.
type Gravity int32

const (
	// RowPerTick is the gravity that moves a piece one row every tick.
	RowPerTick Gravity = 1 << 16
	// Instant gravity also acts as a piece enters, and after each move or turn.
	Instant = board.Height * RowPerTick
)

// maxAge stops upward kicks, or a lack of gravity, from keeping a piece in the air for ever.
const maxAge = 60 * Second

// SpeedLevels returns the last level whose gravity differs from the one before.
func (t *Timing) SpeedLevels() int {
	levels := len(t.Speeds)
	for levels > 1 && t.Speeds[levels-1] == t.Speeds[levels-2] {
		levels--
	}
	return levels
}

// Gravity returns the present speed of fall.
func (g *Game) Gravity() Gravity {
	if g.noGravity {
		return 0
	}
	speed := g.rules.Speeds[g.stats.Level-1]
	if ramp := g.rules.Quickening; ramp.PerSecond > 0 {
		speed = Gravity(min(int64(speed)+ramp.at(g.stats.Ticks)*int64(RowPerTick)/int64(1000*Second*Second), int64(Instant)))
	}
	return speed
}

func (g *Game) fall() (events Events) {
	f := &g.falling
	f.age++
	f.fall += g.Gravity()
	rows := int(f.fall / RowPerTick)
	f.fall %= RowPerTick
	if rows > 0 && g.descend(rows) > 0 {
		events = Fell
	}
	locks := rows > 0 && events == 0
	if g.rules.LockDelay > 0 {
		rests := g.Board().Rests(f.piece)
		if rests {
			f.lockCount++
		}
		locks = rests && (f.lockCount >= g.rules.LockDelay || f.restarts == 0)
	}
	if locks || f.age >= maxAge {
		g.descend(board.Height)
		return events | g.lock(Lock{ByTime: true})
	}
	return events
}

func (g *Game) applyInstantGravity() {
	if g.Gravity() == Instant && !g.scripted {
		g.descend(board.Height)
	}
}
