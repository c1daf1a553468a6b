package game

import "tetris/board"

// MaxRise is the most waiting garbage that rises after one lock.
const MaxRise = 8

// DigDepth is how many garbage rows Dig keeps in the well.
const DigDepth = 9

// garbage is the rows that no piece made: Dig's, and an opponent's attacks.
type garbage struct {
	random stream
	// inWell rows lie at the bottom, under everything else.
	inWell   int
	lastHole int
	waiting  [32]Attack
	attacks  int
}

// Attack is rows of garbage that wait to rise. They share one hole.
type Attack struct {
	Rows int16
	Hole int8
}

// receive queues an opponent's attack. A queue that is full already holds far
// more than a well, so the rows then join the last attack.
func (q *garbage) receive(rows int) {
	if q.attacks < len(q.waiting) {
		q.waiting[q.attacks] = Attack{Hole: int8(q.random.below(board.Width))}
		q.attacks++
	}
	last := &q.waiting[q.attacks-1]
	last.Rows = int16(min(int(last.Rows)+rows, 1<<15-1))
}

// takeRow removes the oldest waiting row and returns its hole.
func (q *garbage) takeRow() int {
	hole := q.waiting[0].Hole
	q.waiting[0].Rows--
	if q.waiting[0].Rows == 0 {
		copy(q.waiting[:], q.waiting[1:])
		q.waiting[len(q.waiting)-1] = Attack{}
		q.attacks--
	}
	return int(hole)
}

func (q *garbage) waitingRows() (rows int) {
	for _, attack := range q.waiting[:q.attacks] {
		rows += int(attack.Rows)
	}
	return rows
}

// ExchangeGarbage says what a lock that cleared some rows and earned an attack
// does to the garbage rows that lie in the well and to those that wait: how
// many it digs out, how many it cancels, and how many then rise.
func ExchangeGarbage(cleared board.Rows, attack, inWell, waiting int) (dug, cancelled, rising int) {
	if cleared == 0 {
		return 0, 0, min(waiting, MaxRise)
	}
	return (cleared & (1<<inWell - 1)).Count(), min(attack, waiting), 0
}

// exchangeGarbage carries that out for the last lock.
func (g *Game) exchangeGarbage() (events Events) {
	l, q := &g.lastLock, &g.garbage
	dug, cancelled, rising := ExchangeGarbage(l.Cleared, l.Attack, q.inWell, q.waitingRows())
	q.inWell -= dug
	g.stats.Dug += dug
	l.Sent = l.Attack - cancelled
	for range cancelled {
		q.takeRow()
	}
	before := q.inWell
	for range rising {
		g.raiseGarbage(q.takeRow())
	}
	g.topUpGarbage()

	l.Risen = q.inWell - before
	if l.Risen > 0 {
		events = GarbageRose
	}
	if g.Over() {
		events |= Ended
	}
	return events
}

// topUpGarbage deals Dig's rows, each with another hole than the row above.
func (g *Game) topUpGarbage() {
	q := &g.garbage
	for q.inWell < DigDepth && q.inWell+g.stats.Dug < g.Goal().Garbage {
		if q.inWell+g.stats.Dug == 0 {
			q.lastHole = q.random.below(board.Width)
		}
		q.lastHole = (q.lastHole + 1 + q.random.below(board.Width-1)) % board.Width
		g.raiseGarbage(q.lastHole)
	}
}

func (g *Game) raiseGarbage(hole int) {
	g.garbage.inWell++
	if !g.well.AddGarbage(hole) {
		g.end(ToppedOut)
	}
}
