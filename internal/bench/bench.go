// Package bench lets a robot play many games and sums up how it did.
//
// The games are either the real game, through a pilot's keys, or the research
// benchmark of the Tetris papers. Each depends only on its seed, so the report
// is the same on any machine and for any number of threads.
package bench

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"tetris/game"
)

// Result is how one game went.
type Result struct {
	game.Stats
	ToppedOut bool
}

// Contestant plays one game to its end, or until the referee stops it.
// It serves one goroutine.
type Contestant func(seed uint64, r *Referee) (Result, error)

// Bench is a series of games. Game i has the seed Seed+i.
type Bench struct {
	Games, Threads int
	// Pieces stops each game there, unless it is zero.
	Pieces int
	Seed   uint64
	// NewContestant is called once for each thread.
	NewContestant func() (Contestant, error)

	gamesDone, piecesDone atomic.Int64
}

// Progress returns the games and pieces played so far. It is safe to call during Run.
func (b *Bench) Progress() (games int, pieces int64) {
	return int(b.gamesDone.Load()), b.piecesDone.Load()
}

// Run plays the games. If ctx ends first, the report covers those that had
// begun, as far as they got.
func (b *Bench) Run(ctx context.Context) (Report, error) {
	var taken atomic.Int64
	results, start := make([]Result, b.Games), time.Now()
	threads, playing := errgroup.WithContext(ctx)
	for range min(b.Threads, b.Games) {
		threads.Go(func() error {
			play, err := b.NewContestant()
			for err == nil && playing.Err() == nil {
				i := int(taken.Add(1)) - 1
				if i >= b.Games {
					break
				}
				referee := &Referee{ctx: playing, bench: b}
				results[i], err = play(b.Seed+uint64(i), referee)
				referee.count(results[i].Pieces)
				b.gamesDone.Add(1)
			}
			return err
		})
	}
	err := threads.Wait()
	return newReport(results[:min(int(taken.Load()), b.Games)], time.Since(start)), err
}

// Referee stops a game at the piece limit, or when the bench is interrupted.
type Referee struct {
	ctx     context.Context
	bench   *Bench
	counted int
	// nextLook is the number of pieces at which it next has something to do.
	nextLook int
}

// Allows reports whether a game that has placed so many pieces may go on.
func (r *Referee) Allows(pieces int) bool { return pieces < r.nextLook || r.look(pieces) }

// Interrupted reports whether the bench was stopped before its end.
func (r *Referee) Interrupted() bool { return r.ctx.Err() != nil }

func (r *Referee) look(pieces int) bool {
	// Looks grow rarer as a game goes on, so that quick robots' threads share nothing for long.
	const longestGap = 256
	limit := r.bench.Pieces
	if limit == 0 {
		limit = math.MaxInt
	}
	r.count(pieces)
	r.nextLook = min(limit, pieces+1+min(pieces/64, longestGap))
	return pieces < limit && !r.Interrupted()
}

func (r *Referee) count(pieces int) {
	r.bench.piecesDone.Add(int64(pieces - r.counted))
	r.counted = pieces
}
