// Package review finds the worst moves of a recorded game and says what was
// wrong with them.
//
// A move is a mistake only if robots of several styles agree that one other
// move was clearly better, and a person could have made that move at the speed
// of the game. The robots see no more than the player saw.
package review

import (
	"cmp"
	"context"
	"slices"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/text/phrase"
	"tetris/piece"
	"tetris/robot"
)

// MostMistakes is the length of the longest review.
const MostMistakes = 10

// Mistake is a piece that had a clearly better place.
type Mistake struct {
	// Piece counts from 1.
	Piece int
	// Loss is what the move gave away. A careless move on a tidy stack loses about 1.
	Loss   float64
	Reason string
	Played piece.Piece
	Better robot.Move
	// Arrival is where the piece came into play.
	Arrival replay.Cursor
}

// Game returns the worst mistakes of the player in the first seat, in the order
// of play. It calls progress with the number of pieces that it has been through.
// If ctx ends it returns the mistakes so far, with ctx's error.
func Game(ctx context.Context, r *replay.Recording, progress func(pieces int)) ([]Mistake, error) {
	if r.Summary.RobotPieces == r.Summary.Stats.Pieces {
		return nil, nil
	}
	jury, err := newJury(r.Summary.Mode)
	if err != nil {
		return nil, err
	}
	var (
		worst  []Mistake
		events game.Events
		cursor = r.Cursor()
	)
	arrival := *cursor
	watch := func(s game.Step) {
		if s.Seat == 0 {
			events = s.Events
		}
	}
	for ; ctx.Err() == nil && cursor.Step(watch); events = 0 {
		if g := cursor.Match().Game(0); events.Has(game.Locked) {
			if cursor.LockedBy() == replay.Person {
				worst = jury.consider(worst, &arrival, g)
			}
			progress(g.Stats().Pieces)
		}
		if events.Has(game.Spawned) && !events.Has(game.Held) {
			arrival = *cursor
		}
	}
	slices.SortFunc(worst, func(a, b Mistake) int { return a.Piece - b.Piece })
	return worst, ctx.Err()
}

// consider adds the piece that has just locked to the worst so far, if it is one of them.
func (j jury) consider(worst []Mistake, arrival *replay.Cursor, after *game.Game) []Mistake {
	least := leastLoss
	if len(worst) == MostMistakes {
		least = worst[MostMistakes-1].Loss
	}
	before, played := arrival.Match().Game(0), after.LastLock()
	better, loss, found := j.better(before, played.Piece, least)
	if !found {
		return worst
	}
	worst = append(worst, Mistake{
		Piece: after.Stats().Pieces, Loss: loss, Played: played.Piece, Better: better, Arrival: *arrival,
		Reason: reason(before.Board(), played, better, after.Outcome() == game.ToppedOut),
	})
	slices.SortStableFunc(worst, func(a, b Mistake) int { return cmp.Compare(b.Loss, a.Loss) })
	return worst[:min(len(worst), MostMistakes)]
}

// AllClear is what to say of a game in which no mistake was found.
func AllClear(s *replay.Summary) string {
	own := s.Stats.Pieces - s.RobotPieces
	if own == 0 {
		return "Nothing to review: the player placed no piece."
	}
	return "No clear mistake in " + phrase.Count(own, "piece") + "."
}
