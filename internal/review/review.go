// Package review finds the mistakes of a recorded game, says what was wrong with
// them, and sums up how well it was played.
//
// A move is a mistake only if robots of every sound style agree, first by the
// next piece alone and then after searching all the pieces that the player could see, and
// if a person could have made the better move at the speed of the game.
// The move that the analysis ranks first is never a mistake.
package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/replay/stats"
)

// The most that a review lists for one seat. It counts all.
const (
	MostMistakes = 10
	MostFaults   = 500
)

// Mistake is a piece that had a clearly better place.
type Mistake struct {
	Seat game.Seat
	// Piece counts from 1.
	Piece int
	Judgement
	// Arrival is where the piece came into play.
	Arrival replay.Cursor

	kept Columns
}

// Case returns what the mistake was judged from.
func (m *Mistake) Case() Case { return Case{m.Game(), m.kept} }

// Game returns the mistake's game as the piece came into play.
func (m *Mistake) Game() *game.Game { return m.Arrival.Match().Game(m.Seat) }

// Fault is a piece that took more keys than it needs.
type Fault struct {
	stats.Fault
	Arrival replay.Cursor
}

// Seat is the review of the pieces that a person placed in one well.
type Seat struct {
	Pieces int
	// Worst and Faults are in the order of play.
	Worst  []Mistake
	Faults []Fault
	// Mistakes and FinesseFaults count all, and FinesseJudged the pieces that could have had a fault.
	Mistakes, FinesseFaults, FinesseJudged int

	// lost sums what the pieces count against the accuracy.
	lost float64
}

// Accuracy runs from 0 to 100. It falls by a like share for each equal step of the mean loss.
func (s *Seat) Accuracy() int {
	const steepness = 4
	return int(math.Round(100 * math.Exp(-steepness*s.lost/float64(max(s.Pieces, 1)))))
}

// count adds a piece's loss. A small one is a matter of taste, and a huge one is still only one piece.
func (s *Seat) count(loss float64) {
	const free, most = 0.1, 2
	s.Pieces++
	s.lost += max(0, min(loss, most)-free)
}

// add never changes a list that an earlier report may hold.
func (s *Seat) add(m Mistake) {
	s.Mistakes++
	worst := append(slices.Clone(s.Worst), m)
	if len(worst) > MostMistakes {
		least := slices.MinFunc(worst, func(a, b Mistake) int { return cmp.Or(cmp.Compare(a.Loss, b.Loss), b.Piece-a.Piece) })
		worst = slices.DeleteFunc(worst, func(m Mistake) bool { return m.Piece == least.Piece })
	}
	s.Worst = worst
}

// Report is the review of a game, or of as much of it as has been looked at.
type Report struct {
	Seats [game.MaxSeats]Seat
	// Unfit, unless it is Fit, says why no move was judged. There is then no accuracy, and only finesse is counted.
	Unfit Unfit
	// Share is how much of the game that is, from 0 to 1.
	Share float64
}

// Worst lists that of every seat in turn.
func (r *Report) Worst() (worst []Mistake) {
	for i := range r.Seats {
		worst = append(worst, r.Seats[i].Worst...)
	}
	return worst
}

// Pieces counts those of every seat.
func (r *Report) Pieces() (pieces int) {
	for i := range r.Seats {
		pieces += r.Seats[i].Pieces
	}
	return pieces
}

// Game reviews the pieces that people placed. After each it gives the report so
// far to progress, which may keep it. If ctx ends it returns that, with ctx's error.
func Game(ctx context.Context, r *replay.Recording, progress func(Report)) (Report, error) {
	report := Report{Unfit: Fitness(r.Summary.Mode)}
	if !slices.ContainsFunc(r.Summary.Seats, func(s replay.SeatSummary) bool { return s.ByPerson() }) {
		return Report{Share: 1}, nil
	}
	cursor := r.Cursor()
	followers := slices.Repeat([]follower{{arrival: *cursor}}, len(r.Summary.Seats))
	var jury *jury
	if report.Unfit == Fit {
		jury = newJury(r.Summary.Mode)
	}
	var steps []game.Step
	for ctx.Err() == nil && cursor.Step(func(s game.Step) { steps = append(steps, s) }) {
		for _, s := range steps {
			if followers[s.Seat].step(ctx, jury, cursor, s, &report.Seats[s.Seat]) && ctx.Err() == nil {
				report.Share = float64(cursor.Time()) / float64(max(1, r.Length()))
				progress(report)
			}
		}
		steps = steps[:0]
	}
	report.Share = 1
	return report, ctx.Err()
}

// follower keeps what is known of one seat's piece in play.
type follower struct {
	arrival replay.Cursor
	// helped says that the robot has had the piece.
	helped  bool
	held    bool
	finesse stats.Finesse
	habits  habits
}

// step reports whether it reviewed a piece. Without a jury it only counts it.
func (f *follower) step(ctx context.Context, j *jury, at *replay.Cursor, s game.Step, seat *Seat) (reviewed bool) {
	g, who := at.Match().Game(s.Seat), at.Control(s.Seat)
	f.helped = f.helped || who == replay.Robot
	judged, fault := f.finesse.Step(g, s, who)
	if judged {
		seat.FinesseJudged++
	}
	if fault != nil {
		seat.FinesseFaults++
		if len(seat.Faults) < MostFaults {
			seat.Faults = append(seat.Faults, Fault{*fault, f.arrival})
		}
	}
	if s.Events.Has(game.Locked) {
		reviewed = !f.helped
		if reviewed && j == nil {
			seat.count(0)
		} else if reviewed {
			m := Mistake{Seat: s.Seat, Piece: g.Stats().Pieces, Arrival: f.arrival}
			m.kept = f.habits.kept(m.Game().Board())
			m.Judgement = j.judge(ctx, m.Case(), LastPlay(g, f.held))
			seat.count(m.Loss)
			if m.IsMistake && ctx.Err() == nil {
				seat.add(m)
			}
		}
		f.habits.note(g.LastLock())
		f.helped, f.held = false, false
	}
	f.held = f.held || s.Events.Has(game.Held)
	if s.Events.Has(game.Spawned) && !s.Events.Has(game.Held) {
		f.arrival = *at
	}
	return reviewed
}
