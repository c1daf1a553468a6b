package robot

import (
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// Purpose is what matters most about a line of moves.
type Purpose struct {
	Kind PurposeKind
	// Count is of rows, holes or pieces, as the kind says.
	Count int
}

// PurposeKind is a thing that a line does.
type PurposeKind uint8

// The kinds of purpose. All but the first three speak of a line that does not top out.
const (
	EndsGame     PurposeKind = iota
	TopsOutSoon              // within the known pieces
	PerfectClear             // with that many pieces
	MakesSpin                // of that many rows, with its first move
	ClearsRows               // that many, with its first move
	KeepsCombo
	BuildsSpin     // of that many rows
	LeavesHoles    // that many new ones, by its first move
	TradesHoles    // that many, by the best move where another would make none
	LeavesOverhang // which a piece can slide under
	MendsHoles     // that many, which its first move made
	SetsUpTetris
	Digs
	KeepsWell
	SetsUpClear
	KeepsLow
	StacksCleanly
)

// fewHoles is as many as the roof of a T-spin covers.
const fewHoles = 2

// landing is what one move of a line comes to.
type landing struct {
	after   board.Board
	rows    int
	spin    board.Spin
	dug     int
	rising  int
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
		landings = append(landings, landing{b, cleared.Count(), m.Spin, dug, rising, award.Combo > 1})
		if rising > 0 || p.Mode.Goal().Garbage > 0 && dug > 0 && dug == garbage {
			break
		}
		garbage, waiting = garbage-dug, waiting-cancelled
	}
	return landings
}

// purposeOf returns the part of a line that can be foreseen, and what it is for.
func purposeOf(p *Position, line []Move) ([]Move, Purpose) {
	landings := playOut(p, line)
	// A search stops short only where no move is left. An empty hold takes up one of the known pieces.
	pieces := len(p.Next) + 1
	if p.CanHold && p.Held == piece.None {
		pieces--
	}
	purpose := Purpose{Kind: TopsOutSoon}
	switch perfect := slices.IndexFunc(landings, landing.perfect); {
	case perfect >= 0:
		purpose = Purpose{PerfectClear, perfect + 1}
	case blocksNext(p, line[0], landings[0]):
		purpose = Purpose{Kind: EndsGame}
	case len(line) >= pieces:
		purpose = describe(&p.Board, landings)
	}
	return line[:len(landings)], purpose
}

// choosesHoles reports whether a best move's few holes are a choice, as those of many T-spin openings are.
func choosesHoles(p *Position, best Purpose) bool {
	return best.Kind == LeavesHoles && best.Count <= fewHoles && slices.ContainsFunc(Reachable(&p.Board, p.Piece), func(m Move) bool {
		return playOut(p, []Move{m})[0].after.Holes() <= p.Board.Holes()
	})
}

// blocksNext reports whether a first move leaves the piece that follows it no room to enter.
func blocksNext(p *Position, m Move, l landing) bool {
	next := p.Next
	if m.Hold && p.Held == piece.None && len(next) > 0 {
		next = next[1:]
	}
	if len(next) == 0 {
		return false
	}
	for range l.rising {
		l.after.AddGarbage(0)
	}
	_, fits := game.Spawn(&l.after, next[0])
	return !fits
}

// describe names what matters most. New holes matter more than a gain that comes later, unless they are a T-spin's roof.
func describe(before *board.Board, landings []landing) Purpose {
	first, last := landings[0], landings[len(landings)-1]
	spin, tetris := slices.IndexFunc(landings, landing.tSpin), slices.IndexFunc(landings, landing.tetris)
	holes := first.after.Holes() - before.Holes()
	mended := slices.ContainsFunc(landings, func(l landing) bool { return l.after.Holes() <= before.Holes() })
	open := holes <= fewHoles && first.after.ClosedHoles() <= before.ClosedHoles()
	well, hasWell := before.TetrisWell()
	switch {
	case first.tSpin():
		return Purpose{MakesSpin, first.rows}
	case first.tetris():
		return Purpose{ClearsRows, first.rows}
	case holes > 0 && !mended && !open:
		return Purpose{LeavesHoles, holes}
	case first.inCombo:
		return Purpose{Kind: KeepsCombo}
	case spin > 0 && (tetris < 0 || spin < tetris || holes > 0):
		return Purpose{BuildsSpin, landings[spin].rows}
	case holes > 0 && !mended:
		return Purpose{Kind: LeavesOverhang}
	case holes > 0:
		return Purpose{MendsHoles, holes}
	case tetris > 0:
		return Purpose{Kind: SetsUpTetris}
	case last.after.Holes() < before.Holes() || slices.ContainsFunc(landings, func(l landing) bool { return l.dug > 0 }):
		return Purpose{Kind: Digs}
	case first.rows > 0:
		return Purpose{ClearsRows, first.rows}
	case hasWell && last.after[well] == before[well] && last.after.Top() >= before.Top():
		return Purpose{Kind: KeepsWell}
	case slices.ContainsFunc(landings, func(l landing) bool { return l.rows > 0 }):
		return Purpose{Kind: SetsUpClear}
	case first.after.Top() <= max(before.Top(), 2):
		return Purpose{Kind: KeepsLow}
	default:
		return Purpose{Kind: StacksCleanly}
	}
}
