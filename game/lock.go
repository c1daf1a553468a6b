package game

import (
	"tetris/board"
	"tetris/piece"
)

// lock fixes the piece in place and brings on the next. The argument says how
// the lock came about; the rest of it is filled in here.
func (g *Game) lock(l Lock) Events {
	l.Piece, l.Spin = g.falling.piece, g.falling.spin
	g.well.Place(l.Piece)
	l.Cleared = g.well.ClearFullRows()
	l.Perfect = g.Board().Top() == 0
	g.lastLock, g.holdUsed, g.falling.locked = l, false, true
	g.stats.Pieces++

	events := Locked | g.award()
	if LocksOut(l.Piece, l.Cleared) {
		return events | g.end(ToppedOut)
	}
	events |= g.exchangeGarbage()
	switch delay := g.rules().ClearDelay; {
	case g.Over():
		return events
	case g.goalReached():
		return events | g.end(ReachedGoal)
	case l.Cleared != 0 && delay > 0:
		g.delay = delay
		return events
	default:
		return events | g.spawn(g.dealer.deal())
	}
}

// LocksOut reports whether locking p, and clearing those rows, ends a game:
// in Modern it does when p lies wholly above the visible rows and clears none.
func LocksOut(p piece.Piece, cleared board.Rows) bool {
	return RulesOf(p.System).lockOut && cleared == 0 && p.Corner().Y >= board.Visible
}

func (g *Game) goalReached() bool {
	goal := g.Goal()
	return goal.Lines > 0 && g.stats.Lines >= goal.Lines ||
		goal.Garbage > 0 && g.stats.Dug >= goal.Garbage
}
