// Package bench measures a player: it lets it play many games and sums up how it did.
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
	"tetris/internal/replay/stats"
)

// result is how one game went.
type result struct {
	game.Stats
	ToppedOut bool
	clears    stats.Clears
}

// contestant plays one game to its end, or until the referee stops it.
// It serves one goroutine.
type contestant func(seed uint64, r *referee) (result, error)

// Bench is a series of games. Game i has the seed Seed+i.
type Bench struct {
	Games int
	// Threads is the number of games side by side; zero is one.
	Threads int
	// Pieces stops each game there, unless it is zero.
	Pieces int
	Seed   uint64

	gamesDone, piecesDone atomic.Int64
}

// Progress returns the games and pieces played so far. Another goroutine may
// call it while they are played.
func (b *Bench) Progress() (games int, pieces int64) {
	return int(b.gamesDone.Load()), b.piecesDone.Load()
}

// run plays the games, with a new contestant for each thread.
func (b *Bench) run(ctx context.Context, newContestant func() (contestant, error)) (Report, error) {
	var taken atomic.Int64
	results, start := make([]result, max(b.Games, 0)), time.Now()
	threads, playing := errgroup.WithContext(ctx)
	for range min(max(b.Threads, 1), b.Games) {
		threads.Go(func() error {
			play, err := newContestant()
			for err == nil && playing.Err() == nil {
				i := int(taken.Add(1)) - 1
				if i >= b.Games {
					break
				}
				r := &referee{ctx: playing, bench: b}
				results[i], err = play(b.Seed+uint64(i), r)
				r.count(results[i].Pieces)
				b.gamesDone.Add(1)
			}
			return err
		})
	}
	err := threads.Wait()
	return newReport(results[:min(int(taken.Load()), len(results))], time.Since(start)), err
}

// referee stops a game at the piece limit, or when the bench is interrupted.
type referee struct {
	ctx     context.Context
	bench   *Bench
	counted int
	// nextLook is the number of pieces at which it next has something to do.
	nextLook int
}

// allows reports whether a game that has placed so many pieces may go on.
func (r *referee) allows(pieces int) bool { return pieces < r.nextLook || r.look(pieces) }

// interrupted reports whether the bench was stopped before its end.
func (r *referee) interrupted() bool { return r.ctx.Err() != nil }

func (r *referee) look(pieces int) bool {
	// Looks grow rarer as a game goes on, so that quick robots' threads share nothing for long.
	const longestGap = 256
	limit := r.bench.Pieces
	if limit == 0 {
		limit = math.MaxInt
	}
	r.count(pieces)
	r.nextLook = min(limit, pieces+1+min(pieces/64, longestGap))
	return pieces < limit && !r.interrupted()
}

func (r *referee) count(pieces int) {
	r.bench.piecesDone.Add(int64(pieces - r.counted))
	r.counted = pieces
}
