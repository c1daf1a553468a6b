package game

import (
	"tetris/board"
	"tetris/piece"
)

// Landing is what a piece does by locking.
type Landing struct {
	Piece piece.Piece
	Spin  board.Spin
	// Perfect says that its clear left the well empty, and LockedOut that it ends the game by lying too high.
	Perfect, LockedOut bool
	// Cleared holds the rows that it filled, numbered as before they vanished.
	Cleared board.Rows
	Award
	// Dug counts the garbage rows among those, Cancelled the waiting rows that its attack took away, and Rising those that are to rise now.
	Dug, Cancelled, Rising int
}

// Moment is what a lock depends on that only a game in play knows. The zero value is a game's start, with no garbage on its way.
type Moment struct {
	// grey holds the rows that have garbage in them, wherever they lie.
	grey board.Rows
	// boost is what time has added to the multiplier of attack, and travelling counts the waiting rows that cannot rise yet.
	boost, travelling int32
}

// Moment returns the present one.
func (g *Game) Moment() Moment {
	boost := min(g.rules.Attack.Multiplier.at(g.stats.Ticks), mostMultiplier)
	return Moment{g.well.GreyRows(), int32(boost), int32(g.WaitingGarbage() - g.LiveGarbage())}
}

// Land locks a piece on a board, moves the streak on, and describes the result
// in l. So many garbage rows lie at the bottom, and so many wait; raising them is the caller's part.
//
// The game, the robot's search and the review all lock pieces here.
func (r *Rules) Land(l *Landing, b *board.Board, streak *Streak, p piece.Piece, spin board.Spin, inWell, waiting int, now *Moment) {
	b.Place(p)
	*l = Landing{}
	l.Piece, l.Spin, l.Cleared = p, spin, b.ClearFullRows()
	if l.Cleared == 0 {
		streak.Clears = 0
		l.Points = r.Points.Clears[spin][0]
		if waiting > 0 {
			l.Rising = min(waiting-int(now.travelling), r.Garbage.MostRising)
		}
		l.LockedOut = r.LockOut && p.Corner().Y >= board.Visible
		return
	}
	if r.Refill {
		r.Start.refill(b, l.Cleared.Count())
	}
	l.Perfect, l.Dug = b.Top() == 0, Dug(l.Cleared, inWell)
	r.award(l, streak, now)
	l.Cancelled = min(l.Attack, waiting)
}

// Dug counts the garbage among some cleared rows, when so many rows of it lie at the bottom.
func Dug(cleared board.Rows, inWell int) int { return (cleared & (1<<inWell - 1)).Count() }

// lock fixes the piece in place and brings on the next. The argument says how
// the lock came about; the rest of it is filled in here.
func (g *Game) lock(l Lock) Events {
	after, f := *g.Board(), &g.falling
	g.rules.Land(&l.Landing, &after, &g.streak, f.piece, f.spin, g.garbage.inWell, g.garbage.waitingRows(), new(g.Moment()))
	g.well.Place(f.piece)
	g.well.Remove(l.Cleared)
	g.well.Fill(&after)
	l.Lifted, g.lifted = g.lifted, 0
	g.lastLock, g.holdUsed, f.locked = l, false, true
	events := Locked | g.addUp()
	if l.LockedOut {
		events |= g.topOut()
	} else {
		events |= g.exchangeGarbage()
	}
	switch {
	case g.Over():
		return events
	case g.Goal().MetBy(&g.stats):
		return events | g.end(ReachedGoal)
	}
	g.delay = g.rules.EntryDelay
	if l.Cleared != 0 {
		g.delay += g.rules.ClearDelay
	}
	if g.delay > 0 {
		return events
	}
	return events | g.spawn(g.dealer.deal())
}
