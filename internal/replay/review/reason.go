package review

import (
	"fmt"
	"math/bits"
	"strings"

	"tetris/board"
	"tetris/internal/text/phrase"
	"tetris/piece"
	"tetris/robot"
)

// wellDepth is how deep a gap of one column is when only an I fills it.
const wellDepth = 3

// outcome is the board after a move.
type outcome struct {
	board.Board
	cleared int
}

func outcomeOf(b board.Board, p piece.Piece) outcome {
	b.Place(p)
	cleared := b.ClearFullRows().Count()
	return outcome{b, cleared}
}

// reason says in a sentence how the board after the played move is worse than
// the board after the better one. It gives the two plainest faults at most.
func reason(p *robot.Position, playedLine, betterLine robot.Candidate, toppedOut bool) string {
	before, played, better := &p.Board, playedLine.Line[0], betterLine.Line[0]
	clearIn := perfectIn(*before, betterLine.Line)
	switch paid := p.Mode.Rules().Streaks && !p.Mode.Goal().Race(); {
	case toppedOut:
		return "Ends the game while there was still room."
	case clearIn == 1:
		return "Misses a perfect clear."
	case paid && clearIn > 1 && clearIn <= 4 && perfectIn(*before, playedLine.Line) == 0:
		return fmt.Sprintf("Misses a perfect clear in %d pieces.", clearIn)
	}
	bad, good := outcomeOf(*before, played.Piece), outcomeOf(*before, better.Piece)
	var faults []string
	add := func(applies bool, fault string) {
		if applies && len(faults) < 2 {
			faults = append(faults, fault)
		}
	}
	missesSpin := better.Spin == board.FullSpin && good.cleared > 0 && played.Spin != board.FullSpin
	add(missesSpin, "misses a T-spin "+strings.ToLower(phrase.Clear(good.cleared)))
	newHoles := bad.Holes() - max(before.Holes(), good.Holes())
	add(newHoles > 0 && coversWell(before, played.Piece), "covers the well")
	add(newHoles == 1, "leaves a new hole")
	add(newHoles > 1, fmt.Sprintf("leaves %d new holes", newHoles))
	add(good.cleared == 4 && bad.cleared < 4, "misses a tetris")
	add(!missesSpin && good.Holes() < min(before.Holes(), bad.Holes()), "misses a chance to mend a hole")
	add(newHoles <= 0 && burial(&bad.Board) > max(burial(before), burial(&good.Board)), "buries a hole deeper")
	add(wells(&bad.Board) > max(wells(before), wells(&good.Board)), "makes a deep, narrow gap")
	add(wells(&good.Board) < min(wells(before), wells(&bad.Board)) && good.cleared <= bad.cleared, "leaves a deep gap unfilled")
	if len(faults) == 0 {
		add(good.cleared > bad.cleared, "misses a clear of "+phrase.Count(good.cleared, "row"))
		add(bad.Top() > good.Top() && good.cleared <= bad.cleared, "stacks "+phrase.Count(bad.Top()-good.Top(), "row")+" higher than it needs to")
		add(roughness(&bad.Board) > roughness(&good.Board), "leaves a rougher surface")
	}
	add(len(faults) == 0, "leaves a worse place for the next piece")
	return phrase.Capital(strings.Join(faults, " and ")) + "."
}

// perfectIn returns the pieces that a line takes to empty the board, or zero if it does not.
func perfectIn(b board.Board, line []robot.Move) int {
	for i, m := range line {
		b = outcomeOf(b, m.Piece).Board
		if b.Top() == 0 {
			return i + 1
		}
	}
	return 0
}

// depth returns how far a column lies below both its neighbours. A wall is higher than any.
func depth(b *board.Board, x int) int {
	rim := board.Height
	for _, side := range [...]int{x - 1, x + 1} {
		if side >= 0 && side < board.Width {
			rim = min(rim, b[side].Top())
		}
	}
	return rim - b[x].Top()
}

func wells(b *board.Board) (count int) {
	for x := range b {
		if depth(b, x) >= wellDepth {
			count++
		}
	}
	return count
}

// coversWell reports whether a piece roofs a well over instead of filling it.
func coversWell(before *board.Board, p piece.Piece) bool {
	after := *before
	after.Place(p)
	for x := range before {
		if placed := after[x] &^ before[x]; placed != 0 && depth(before, x) >= wellDepth &&
			bits.TrailingZeros64(uint64(placed)) > before[x].Top() {
			return true
		}
	}
	return false
}

// burial counts the filled cells that lie above holes.
func burial(b *board.Board) (cells int) {
	for _, column := range b {
		cells += (column >> bits.TrailingZeros64(^uint64(column))).Count()
	}
	return cells
}

// roughness sums the steps between neighbouring columns.
func roughness(b *board.Board) (steps int) {
	for x := 1; x < board.Width; x++ {
		step := b[x].Top() - b[x-1].Top()
		steps += max(step, -step)
	}
	return steps
}
