package game

import (
	"tetris/board"
	"tetris/piece"
)

// Mode returns the mode that the game was set up with.
func (g *Game) Mode() Mode { return g.mode }

// Goal returns what ends the game besides a top-out: nothing, if it began from a Position.
func (g *Game) Goal() Goal {
	if g.free {
		return Goal{}
	}
	return g.rules.Goal
}

// Stats returns the running totals.
func (g *Game) Stats() Stats { return g.stats }

// Outcome says whether and how the game ended.
func (g *Game) Outcome() Outcome { return g.outcome }

// Over reports whether the game has ended, in any way.
func (g *Game) Over() bool { return g.outcome != Playing }

// Well returns the locked cells with their kinds. Do not change them.
func (g *Game) Well() *board.Well { return &g.well }

// Board returns the locked cells. Do not change them.
func (g *Game) Board() *board.Board { return g.well.Board() }

// Piece returns the piece in play. There is none during a delay or
// after the end.
func (g *Game) Piece() (p piece.Piece, ok bool) { return g.falling.piece, g.inPlay() }

// Spin returns the spin that the piece in play would make if it locked in place.
func (g *Game) Spin() board.Spin { return g.falling.spin }

// Previews returns the coming pieces that a player sees, facing as they will arrive.
// There are fewer only at the end of a Position's queue.
func (g *Game) Previews() []piece.Piece {
	previews := make([]piece.Piece, 0, MostPreviews)
	for _, next := range g.dealer.coming[:g.rules.Previews] {
		if next != 0 {
			previews = append(previews, next.piece(g.rules.System))
		}
	}
	return previews
}

// Bag returns the kinds that can follow the last preview, as a player who
// counts pieces knows them. Without bags that is always all seven.
func (g *Game) Bag() piece.Set { return g.dealer.bagAfterPreviews() }

// Held returns the kind in hold, or None.
func (g *Game) Held() piece.Kind { return g.held }

// CanHold reports whether the rules have hold and this piece has not used it,
// and there is a piece to bring in its place.
func (g *Game) CanHold() bool {
	comes, _ := AfterHold(g.held, g.dealer.next().Kind)
	return g.rules.Hold && !g.holdUsed && comes != piece.None
}

// Streak returns the running combo and back-to-back.
func (g *Game) Streak() Streak { return g.streak }

// LastLock describes the latest piece to lock.
func (g *Game) LastLock() Lock { return g.lastLock }

// Delay returns the ticks that are left before the next piece.
func (g *Game) Delay() Ticks { return g.delay }

// WaitingGarbage returns the number of rows that the opponent has sent and
// that have not yet risen.
func (g *Game) WaitingGarbage() int { return g.garbage.waitingRows() }

// GarbageRows returns the number of garbage rows at the bottom of the well.
func (g *Game) GarbageRows() int { return g.garbage.inWell }
