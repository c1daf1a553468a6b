package game

import (
	"tetris/board"
	"tetris/piece"
)

// Order is a step that is neither a key nor a tick.
type Order struct {
	Kind OrderKind
	// Piece and Spin are for Place, Rows for Threaten, and Hole for Threaten and Raise.
	Piece piece.Piece
	Spin  board.Spin
	Rows  uint8
	Hole  uint8
}

// OrderKind says what an order does.
type OrderKind uint8

// The orders. Receive is for OwnClocks, and those after it for a Scripted match.
const (
	NoOrder OrderKind = iota
	// Leave gives the match up.
	Leave
	// Receive lets the oldest attack on the seat join its waiting garbage. It names
	// no amount, so a player over a network can neither invent one nor shrink one.
	Receive
	// Swap uses hold.
	Swap
	// Place locks the piece in play anywhere that it rests.
	Place
	// Threaten adds rows to the waiting garbage.
	Threaten
	// Raise raises one row, which is taken from the waiting garbage if there is any.
	Raise
)

// Do carries out an order, and tells watch as Advance does. It reports false,
// and changes nothing, for one that the match or the position does not allow.
func (m *Match) Do(watch func(Step), seat Seat, o Order) bool {
	if !m.Plays(seat) {
		return false
	}
	step, g, ok := Step{Seat: seat, Order: o}, &m.games[seat], true
	switch {
	case o.Kind == Leave:
		m.left[seat] = true
	case o.Kind == Receive && m.arrived[seat].count > 0:
		g.garbage.receive(m.arrived[seat].take(), g.rules.Garbage.Travel)
	default:
		step.Events, ok = g.obey(o)
	}
	if ok {
		m.follow(watch, step, true)
	}
	return ok
}

// Unreceived counts the attacks that wait for a seat's Receive.
func (m *Match) Unreceived(s Seat) int { return m.arrived[s].count }

func (g *Game) obey(o Order) (events Events, ok bool) {
	switch p := o.Piece; {
	case !g.scripted || o.Hole >= board.Width:
	case o.Kind == Swap && g.inPlay() && g.CanHold():
		return g.hold(), true
	case o.Kind == Place && g.inPlay() && p.System == g.rules.System && p.Kind == g.falling.piece.Kind && p.Facing <= piece.West &&
		o.Spin <= board.FullSpin && g.Board().Fits(p) && g.Board().Rests(p):
		g.falling.piece, g.falling.spin = p, o.Spin
		return g.lock(Lock{}), true
	case o.Kind == Threaten && o.Rows > 0:
		g.garbage.add(int(o.Rows), int(o.Hole))
		return 0, true
	case o.Kind == Raise:
		if g.garbage.attacks > 0 {
			g.garbage.takeRow()
		}
		return g.raiseUnderPiece(int(o.Hole)), true
	}
	return 0, false
}
