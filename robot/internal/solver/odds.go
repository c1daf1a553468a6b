package solver

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"tetris/piece"
)

// MaxQueues is the most queues that one call tries.
const MaxQueues = 10_000_000

// Odds says how many queues allow a perfect clear. Tried is less than Total until the count is complete.
type Odds struct{ Solved, Tried, Total int }

// Unknown returns how many pieces past the queue a perfect clear of that many rows could use.
func (p *Problem) Unknown(height int) int {
	open, fillable := fieldOf(&p.Board, height)
	if !fillable {
		return 0
	}
	usable := open.Count() / pieceCells
	if !p.NoHold && p.Held == piece.None {
		usable++
	}
	return max(usable-len(p.Queue), 0)
}

// Odds counts the queues that allow a perfect clear of exactly that many rows,
// among all that are p's queue followed by one of the pattern's. Each queue is
// taken to be known in full from the start. If progress is not nil, it is
// called from time to time with the count so far, as is returned with an error.
func (s *Solver) Odds(ctx context.Context, p *Problem, pattern Pattern, height int, progress func(Odds)) (Odds, error) {
	s.start(ctx, p)
	odds := Odds{Total: pattern.Queues()}
	open, fillable := fieldOf(&p.Board, height)
	// Pieces past those that the clear can use only multiply the counts.
	matters := pattern[:min(p.Unknown(height), len(pattern))]
	weight := odds.Total / matters.Queues()
	if matters.Queues() > MaxQueues {
		return odds, fmt.Errorf("there are %s queues to try: the most is %s", humanize.Comma(int64(matters.Queues())), humanize.Comma(MaxQueues))
	}

	const queuesBetweenReports = 256
	known := queueOf(p.Queue)
	for following := range matters.all() {
		pieces, enough := p.pieces(known|following<<(len(p.Queue)*kindBits), open)
		solved := fillable && enough && s.solvableFromRoot(open, pieces, p.HoldUsed)
		if s.stops() {
			break
		}
		odds.Tried += weight
		if solved {
			odds.Solved += weight
		}
		if progress != nil && odds.Tried/weight%queuesBetweenReports == 0 {
			progress(odds)
		}
	}
	return odds, s.stopped
}

func (s *Solver) solvableFromRoot(open field, pieces queue, holdUsed bool) bool {
	if !holdUsed {
		return s.solvable(open, pieces)
	}
	_, found := s.winningStep(open, pieces, false)
	return found
}
