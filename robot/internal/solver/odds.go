package solver

import (
	"context"
	"fmt"
	"iter"
	"slices"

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
// among all that are p's queue followed by one of the patterns'. Each queue is
// taken to be known in full from the start. If progress is not nil, it is
// called from time to time with the count so far, as is returned with an error.
func (s *Solver) Odds(ctx context.Context, p *Problem, patterns []Pattern, height int, progress func(Odds)) (Odds, error) {
	s.start(ctx, p)
	open, fillable := fieldOf(&p.Board, height)
	queues, count, weight, err := toTry(patterns, p.Unknown(height))
	odds := Odds{Total: count * weight}
	if err != nil {
		return odds, err
	}
	const queuesBetweenReports = 256
	known := queueOf(p.Queue)
	for following := range queues {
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

// toTry returns the patterns' queues, cut to the pieces that matter, with their number and how many each stands for.
//
// In one pattern the pieces past those only multiply the counts. Several
// patterns may overlap, so each queue that is left counts once, as in solution-finder.
func toTry(patterns []Pattern, pieces int) (queues iter.Seq[queue], count, weight int, err error) {
	if len(patterns) == 0 {
		patterns = []Pattern{nil}
	}
	pieces = min(pieces, len(patterns[0]))
	for _, p := range patterns {
		if count += p[:pieces].Queues(); count > MaxQueues {
			return nil, count, 1, fmt.Errorf("there are %s queues to try: the most is %s", humanize.Comma(int64(count)), humanize.Comma(MaxQueues))
		}
	}
	if len(patterns) == 1 {
		return patterns[0][:pieces].all(), count, patterns[0].Queues() / count, nil
	}
	all := make([]queue, 0, count)
	for _, p := range patterns {
		all = slices.AppendSeq(all, p[:pieces].all())
	}
	slices.Sort(all)
	all = slices.Compact(all)
	return slices.Values(all), len(all), 1, nil
}

func (s *Solver) solvableFromRoot(open field, pieces queue, holdUsed bool) bool {
	if !holdUsed {
		return s.solvable(open, pieces)
	}
	_, found := s.winningStep(open, pieces, false)
	return found
}
