package solver

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tetris/piece"
)

func BenchmarkKnownOdds(b *testing.B) {
	for _, c := range knownCases(b, "percent.jsonl") {
		b.Run(c.Name, func(b *testing.B) {
			for b.Loop() {
				c.odds(b)
			}
		})
	}
}

// fromBags deals pieces from any point of a run of bags.
func fromBags(random *rand.Rand, count int) (kinds []piece.Kind) {
	skip := random.IntN(7)
	for len(kinds) < skip+count {
		for _, i := range random.Perm(7) {
			kinds = append(kinds, piece.I+piece.Kind(i))
		}
	}
	return kinds[skip : skip+count]
}

// lopsided deals from a few kinds, S, Z and O above all. Many such queues have no solution.
func lopsided(random *rand.Rand, count int) (kinds []piece.Kind) {
	pool := slices.Concat([]piece.Kind{piece.S, piece.Z, piece.O}[:random.IntN(4)], randomKinds(random, 1+random.IntN(4)))
	for range count {
		kinds = append(kinds, pool[random.IntN(len(pool))])
	}
	return kinds
}

// BenchmarkEmptyBoard clears four rows with eleven pieces, a new queue each time.
func BenchmarkEmptyBoard(b *testing.B) {
	for name, deal := range map[string]func(*rand.Rand, int) []piece.Kind{"bags": fromBags, "random": randomKinds, "lopsided": lopsided} {
		b.Run(name, func(b *testing.B) {
			random, unsolvable := rand.New(rand.NewPCG(1_000_000, 0)), 0
			var worst time.Duration
			var worstQueue []piece.Kind
			for b.Loop() {
				p, start := Problem{Queue: deal(random, 11)}, time.Now()
				if moves, _ := new(Solver).Solve(b.Context(), &p, 4); moves == nil {
					unsolvable++
				}
				if took := time.Since(start); took > worst {
					worst, worstQueue = took, p.Queue
				}
			}
			b.ReportMetric(float64(worst)/float64(time.Millisecond), "worst-ms")
			b.Logf("%d had no solution; the slowest was %v", unsolvable, worstQueue)
		})
	}
}
