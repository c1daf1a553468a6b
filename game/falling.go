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
	// fall is the part of a row that Modern gravity has gathered.
	fall      Gravity
	lockCount Ticks
	restarts  int8
	lowestRow int8
}

// spawning says at what height a piece enters the well.
type spawning struct {
	// byCells puts the piece's lowest cells in the top visible row, or one
	// higher if they overlap there. Otherwise its matrix stands on matrixRow.
	byCells   bool
	matrixRow int8
}

// Spawn returns where a piece of p's system, kind and facing enters the well.
// If there is no room for it, ok is false and a game is over.
func Spawn(b *board.Board, p piece.Piece) (spawned piece.Piece, ok bool) {
	const leftColumn = 3
	at := RulesOf(p.System).spawn
	p.X = leftColumn
	if !at.byCells {
		p.Y = at.matrixRow
		return p, b.Fits(p)
	}
	if p.Kind == piece.O {
		p.X++ // Its matrix is narrower.
	}
	p.Y = board.Visible - 1 - p.Shape().Corner.Y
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
	g.falling = falling{piece: p, dealt: dealtAs(next.Kind, next.Facing), restarts: maxRestarts, lowestRow: p.Corner().Y}
	if !ok {
		return g.end(ToppedOut)
	}
	g.applyInstantGravity()
	return Spawned
}

func (g *Game) hold() Events {
	next := piece.Piece{System: g.rules().System, Kind: g.held}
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
	g.steer(turned, spin)
	return Turned
}

// steer carries out a move or turn that fits.
func (g *Game) steer(to piece.Piece, spin board.Spin) {
	f := &g.falling
	if g.rules().LockDelay > 0 && f.restarts > 0 && g.Board().Rests(f.piece) {
		f.lockCount = 0
		f.restarts--
	}
	f.moveTo(to, spin)
	g.applyInstantGravity()
}

func (f *falling) moveTo(p piece.Piece, spin board.Spin) {
	f.piece, f.spin = p, spin
	if row := p.Corner().Y; row < f.lowestRow {
		f.lowestRow, f.lockCount, f.restarts = row, 0, maxRestarts
	}
}

// descend lowers the piece by as many of the rows as fit, and returns how many did.
func (g *Game) descend(rows int) int {
	p := g.falling.piece
	rows = min(rows, int(p.Y-g.Board().Dropped(p).Y))
	if rows > 0 {
		g.falling.moveTo(p.Moved(0, int8(-rows)), board.NoSpin)
	}
	return rows
}

func (g *Game) softDrop() Events {
	switch {
	case g.descend(1) > 0:
		g.stats.Score += g.rules().scoring.softDrop
		return Fell
	case g.rules().LockDelay > 0:
		return 0
	default:
		return g.lock(Lock{})
	}
}

func (g *Game) hardDrop() Events {
	rows := g.descend(board.Height)
	g.stats.Score += g.rules().scoring.hardDrop * int64(rows)
	return g.lock(Lock{Dropped: rows})
}
