package game

import (
	"tetris/board"
	"tetris/piece"
)

// falling is the piece in play, with the counts that start at its spawn.
type falling struct {
	piece  piece.Piece
	dealt  dealt
	locked bool
	spin   board.Spin
	age    Ticks
	// fall is the part of a row that gravity has gathered.
	fall      Gravity
	lockCount Ticks
	restarts  int8
	lowestRow int8
}

// Spawn returns where a piece of p's system, kind and facing enters the well.
// If there is no room for it, ok is false and a game is over.
//
// A Classic matrix enters with its top row just above the well. A Modern piece
// has its lowest cells in the top visible row, or one higher if they overlap there.
// Under Plus they are in the second row above the well.
func Spawn(b *board.Board, p piece.Piece) (spawned piece.Piece, ok bool) {
	const leftColumn, classicRow = 3, board.Visible - 3
	p.X = leftColumn
	if p.System == piece.Classic {
		p.Y = classicRow
		return p, b.Fits(p)
	}
	if p.Kind == piece.O {
		p.X++ // Its matrix is narrower.
	}
	p.Y = board.Visible - 1 - p.Shape().Corner.Y
	if p.System == piece.Plus {
		p.Y += 2
		return p, b.Fits(p)
	}
	if b.Fits(p) {
		return p, true
	}
	p.Y++
	return p, b.Fits(p)
}

func (g *Game) spawn(next piece.Piece) Events {
	if next.Kind == piece.None { // The queue has run out.
		next.Kind, g.held, g.holdUsed = g.held, piece.None, true
	}
	if next.Kind == piece.None {
		return g.end(ReachedGoal)
	}
	p, ok := Spawn(g.Board(), next)
	for !ok && g.rules.Clutch && (g.lastLock.Cleared != 0 || g.streak.Clears > 0) && int(p.Y) < board.Height {
		p.Y++
		ok = g.Board().Fits(p)
	}
	g.falling = falling{piece: p, dealt: dealtAs(next.Kind, next.Facing), restarts: int8(g.rules.LockRestarts), lowestRow: p.Corner().Y}
	if !ok {
		if events := g.topOut(); g.Over() {
			return events
		}
		return Emptied | g.spawn(next) // A fresh well has room.
	}
	if p.System == piece.Plus {
		g.falling.fall = RowPerTick * 96 / 100 // It enters just short of the next row.
	}
	g.applyInstantGravity()
	return Spawned
}

func (g *Game) hold() Events {
	next := piece.Piece{System: g.rules.System, Kind: g.held}
	if _, fromQueue := AfterHold(g.held, g.dealer.next().Kind); fromQueue {
		next = g.dealer.deal()
	}
	g.held, g.holdUsed = g.falling.piece.Kind, true
	return Held | g.spawn(next)
}

func (g *Game) shift(dx int8) Events {
	moved := g.falling.piece.Moved(dx, 0)
	if !g.Board().Fits(moved) {
		return 0
	}
	g.steer(moved, board.NoSpin)
	return Moved
}

func (g *Game) turn(t piece.Turn) Events {
	turned, spin, ok := g.Board().Turn(g.falling.piece, t)
	if !ok {
		return 0
	}
	g.steer(turned, g.rules.Spins.Of(g.Board(), turned, spin))
	return Turned
}

// Of returns the spin of a piece that has just been turned, given what the corners of a T make it.
func (s Spins) Of(b *board.Board, p piece.Piece, byCorners board.Spin) board.Spin {
	switch {
	case s == NoSpins:
		return board.NoSpin
	case s == AllSpins && byCorners == board.NoSpin && b.Stuck(p):
		return board.MiniSpin
	}
	return byCorners
}

// steer carries out a move or turn that fits.
func (g *Game) steer(to piece.Piece, spin board.Spin) {
	f := &g.falling
	if g.rules.LockDelay > 0 && f.restarts > 0 && g.Board().Rests(f.piece) {
		f.lockCount = 0
		f.restarts--
	}
	g.moveTo(to, spin)
	g.applyInstantGravity()
}

func (g *Game) moveTo(p piece.Piece, spin board.Spin) {
	f := &g.falling
	f.piece, f.spin = p, spin
	if row := p.Corner().Y; row < f.lowestRow {
		f.lowestRow, f.lockCount, f.restarts = row, 0, int8(g.rules.LockRestarts)
	}
}

// descend lowers the piece by as many of the rows as fit, and returns how many did.
func (g *Game) descend(rows int) int {
	p := g.falling.piece
	rows = min(rows, int(p.Y-g.Board().Dropped(p).Y))
	if rows > 0 {
		g.moveTo(p.Moved(0, int8(-rows)), board.NoSpin)
	}
	return rows
}

func (g *Game) softDrop() Events {
	switch {
	case g.descend(1) > 0:
		g.stats.Score += int64(g.rules.Points.SoftDrop)
		return Fell
	case g.rules.LockDelay > 0:
		return 0
	default:
		return g.lock(Lock{})
	}
}

func (g *Game) hardDrop() Events {
	rows := g.descend(board.Height)
	g.stats.Score += int64(g.rules.Points.HardDrop * rows)
	return g.lock(Lock{Dropped: rows})
}
