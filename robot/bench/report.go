package bench

import (
	"fmt"
	"hash/fnv"
	"time"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"tetris/game"
)

// Report sums up the games of a bench.
type Report struct {
	Games     int        `json:"games"`
	ToppedOut int        `json:"topped_out"`
	Pieces    int64      `json:"pieces"`
	Lines     int64      `json:"lines"`
	Score     int64      `json:"score"`
	Attack    int64      `json:"attack"`
	Ticks     game.Ticks `json:"ticks"`
	// PerfectClears, Tetrises and TSpins are sums over all games. A T-spin counts if it clears, mini or full.
	PerfectClears int64   `json:"perfect_clears"`
	Tetrises      int64   `json:"tetrises"`
	TSpins        int64   `json:"t_spins"`
	MeanLines     float64 `json:"mean_lines"`
	// CI95 is half the width of the mean's 95% confidence interval; zero for one game.
	CI95            float64 `json:"ci95"`
	Seconds         float64 `json:"seconds"`
	PiecesPerSecond float64 `json:"pieces_per_second"`
	// Signature is a hash of every game's result.
	Signature string `json:"signature"`
}

func newReport(results []result, took time.Duration) Report {
	r, hash, lines := Report{Games: len(results), Seconds: took.Seconds()}, fnv.New64a(), []float64{}
	for _, one := range results {
		if one.ToppedOut {
			r.ToppedOut++
		}
		r.Pieces += int64(one.Pieces)
		r.Lines += int64(one.Lines)
		r.Score += one.Score
		r.Attack += int64(one.Attack)
		r.Ticks += one.Ticks
		r.PerfectClears += int64(one.clears.Perfects)
		r.Tetrises += int64(one.clears.Rows[4])
		r.TSpins += int64(one.clears.TSpins)
		lines = append(lines, float64(one.Lines))
		fmt.Fprintln(hash, one.Pieces, one.Lines, one.Score, one.Attack, one.Ticks, one.ToppedOut)
	}
	r.Signature = fmt.Sprintf("%016x", hash.Sum64())
	r.MeanLines = float64(r.Lines) / float64(max(r.Games, 1))
	r.PiecesPerSecond = float64(r.Pieces) / max(took, time.Nanosecond).Seconds()
	if n := float64(r.Games); n > 1 {
		r.CI95 = distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * stat.StdErr(stat.StdDev(lines, nil), n)
	}
	return r
}
