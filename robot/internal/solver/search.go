package solver

import (
	"slices"

	"tetris/piece"
	"tetris/robot/internal/movegen"
)

// step is a placement that may lead to a perfect clear.
type step struct {
	// cells are the piece's, and open is what it leaves once full rows are gone.
	cells, open field
	// rest holds the pieces that are left.
	rest      queue
	roughness int32
	kind      piece.Kind
}

// solvable reports whether the pieces can fill the field. They must be as many
// as it needs, or with hold one more. Once the search has stopped, it says no.
func (s *Solver) solvable(open field, pieces queue) bool {
	if open == 0 {
		return true
	}
	if s.holds && pieces.rest().first() > pieces.first() {
		pieces = pieces.swapped() // The order of the first two makes no difference.
	}
	if answer, known := s.positions.get(open, uint64(pieces)); known {
		return answer
	}
	if s.stops() || !s.tileable(open, pieces.stock()) {
		return false
	}
	_, found := s.winningStep(open, pieces, s.holds)
	if s.stopped == nil {
		s.positions.put(open, uint64(pieces), found)
	}
	return found
}

// winningStep returns a first step of a perfect clear, if there is one.
func (s *Solver) winningStep(open field, pieces queue, maySwap bool) (step, bool) {
	first := len(s.steps)
	s.steps = s.appendChoices(s.steps, open, pieces, maySwap)
	last := len(s.steps)
	for i := first; i < last; i++ {
		if next := s.steps[i]; s.solvable(next.open, next.rest) {
			s.steps = s.steps[:first]
			return next, true
		}
	}
	s.steps = s.steps[:first]
	return step{}, false
}

// appendChoices appends the steps of the first piece, and perhaps of the second, smoothest first.
func (s *Solver) appendChoices(to []step, open field, pieces queue, maySwap bool) []step {
	first := len(to)
	to = s.appendSteps(to, open, pieces)
	if second := pieces.rest().first(); maySwap && second != piece.None && second != pieces.first() {
		to = s.appendSteps(to, open, pieces.swapped())
	}
	slices.SortFunc(to[first:], func(a, b step) int { return int(a.roughness - b.roughness) })
	return to
}

// appendSteps appends the placements of the first piece, but for those that are plainly dead ends.
func (s *Solver) appendSteps(to []step, open field, pieces queue) []step {
	kind, rest, height := pieces.first(), pieces.rest(), heightOf(open)
	left := rest.stock()
	var sweep movegen.LowSweep
	sweep.Run(movegen.Under(height)&^open, piece.Piece{System: s.system, Kind: kind}, height)
	for facing := range sweep.Facings {
		for places := sweep.Rests[facing&3]; places != 0; places &= places - 1 {
			cells := sweep.Cells(facing, places.First())
			if after := open ^ cells; divides(after) && balances(after, left) {
				after = cleared(after)
				to = append(to, step{cells, after, rest, int32(roughness(after)), kind})
			}
		}
	}
	return to
}

// stops counts a node, and reports whether the budget or the context has ended the search.
func (s *Solver) stops() bool {
	const nodesBetweenLooks = 512
	s.nodes++
	if s.stopped == nil && s.nodes >= s.nextLook {
		s.nextLook = s.nodes + nodesBetweenLooks
		s.stopped = s.ctx.Err()
	}
	if s.stopped == nil && s.Budget > 0 && s.nodes > s.Budget {
		s.stopped = ErrBudget
	}
	return s.stopped != nil
}
