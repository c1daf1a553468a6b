package robot

import (
	"fmt"
	"math/bits"
	"slices"

	"tetris/board"
	"tetris/game"
)

// landing is what one move of a line comes to.
type landing struct {
	after   board.Board
	rows    int
	spin    board.Spin
	dug     int
	inCombo bool
}

func (l landing) perfect() bool { return l.after.Top() == 0 }

func (l landing) tSpin() bool { return l.spin == board.FullSpin && l.rows > 0 }

func (l landing) tetris() bool { return l.rows == 4 }

// playOut makes a line's moves until garbage rises, whose hole nobody knows, or a dig ends.
func playOut(p *Position, line []Move) (landings []landing) {
	b, streak, garbage, waiting := p.Board, p.Streak, p.GarbageRows, p.WaitingGarbage
	for _, m := range line {
		b.Place(m.Piece)
		cleared := b.ClearFullRows()
		award := streak.Score(p.Piece.System, cleared.Count(), m.Spin, b.Top() == 0)
		dug, cancelled, rising := game.ExchangeGarbage(cleared, award.Attack, garbage, waiting)
		landings = append(landings, landing{b, cleared.Count(), m.Spin, dug, award.Combo > 1})
		if rising > 0 || p.Mode.Goal().Garbage > 0 && dug > 0 && dug == garbage {
			break
		}
		garbage, waiting = garbage-dug, waiting-cancelled
	}
	return landings
}

var (
	makesTSpin  = [...]string{1: "makes a T-spin single", 2: "makes a T-spin double", 3: "makes a T-spin triple"}
	buildsTSpin = [...]string{1: "builds a T-spin single", 2: "builds a T-spin double", 3: "builds a T-spin triple"}
	clearsRows  = [...]string{1: "clears a row", 2: "clears two rows", 3: "clears three rows", 4: "makes a tetris"}
)

// purpose returns the part of a line that can be foreseen, and says in a few words what it is for.
func purpose(p *Position, line []Move) ([]Move, string) {
	landings := playOut(p, line)
	if len(line) < len(p.Next) && !slices.ContainsFunc(landings, landing.perfect) {
		return line[:len(landings)], "tops out soon"
	}
	return line[:len(landings)], describe(&p.Board, landings)
}

// describe names the most striking thing that is true of a line.
func describe(before *board.Board, landings []landing) string {
	first, last := landings[0], landings[len(landings)-1]
	perfect, spin := slices.IndexFunc(landings, landing.perfect), slices.IndexFunc(landings, landing.tSpin)
	tetris := slices.IndexFunc(landings, landing.tetris)
	digs := last.after.Holes() < before.Holes() || slices.ContainsFunc(landings, func(l landing) bool { return l.dug > 0 })
	well, hasWell := wellOf(before)
	switch {
	case perfect == 0:
		return "makes a perfect clear"
	case perfect > 0:
		return fmt.Sprintf("perfect clear in %d", perfect+1)
	case first.tSpin():
		return makesTSpin[first.rows]
	case first.tetris():
		return clearsRows[first.rows]
	case first.inCombo:
		return "keeps the combo going"
	case spin > 0 && (tetris < 0 || spin < tetris):
		return buildsTSpin[landings[spin].rows]
	case tetris > 0:
		return "sets up a tetris"
	case digs:
		return "digs"
	case first.rows > 0:
		return clearsRows[first.rows]
	case first.after.Holes() > before.Holes() && last.after.Holes() <= before.Holes():
		return "makes a hole, and mends it"
	case first.after.Holes() > before.Holes():
		return "leaves a hole"
	case hasWell && last.after[well] == before[well] && last.after.Top() >= before.Top():
		return "keeps the well"
	case slices.ContainsFunc(landings, func(l landing) bool { return l.rows > 0 }):
		return "sets up a clear"
	case first.after.Top() <= max(before.Top(), 2):
		return "keeps the stack low"
	default:
		return "stacks without a hole"
	}
}

// wellOf finds the open column that alone keeps two or more rows from clearing.
func wellOf(b *board.Board) (column int, found bool) {
	for x := range b {
		ready := ^board.Rows(0)
		for other := range b {
			if other != x {
				ready &= b[other]
			}
		}
		if bits.TrailingZeros64(^uint64(ready>>b[x].Top())) >= 2 {
			return x, true
		}
	}
	return 0, false
}
