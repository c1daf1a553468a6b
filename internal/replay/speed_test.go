package replay_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/replay"
	"tetris/robot"
)

func TestAPieceTakesTwelveBytesAtMost(t *testing.T) {
	const pieces = 1000
	for _, setup := range []game.Setup{{Mode: game.Classic}, {Mode: game.Marathon}, {Mode: game.Versus, Wells: 1}} {
		r, player := replaytest.Start(t, replay.Header{Setup: setup}), robot.For(setup.Mode)
		player.SetDepth(2)
		pilot := robot.NewPilot(player, robot.Fast)
		for m := r.Match(); !m.Over() && m.Game(0).Stats().Pieces < pieces; {
			m.Advance(r.Step, pilot)
			_ = r.Flush() // as the window does
		}
		pilot.Close()
		recording := replaytest.Finish(t, r)
		each := float64(recording.Size()) / float64(recording.Summary.Stats.Pieces)
		t.Logf("%s: %.1f bytes a piece", setup.Mode, each)
		if each > 12 {
			t.Error("that is too many")
		}
	}
}

// longGame returns a Classic game at the fast pace, held at the first speed so
// that a quick robot survives it.
func longGame(b *testing.B, pieces int) []byte {
	r := replaytest.Start(b, replay.Header{Setup: game.Setup{Relaxed: true}})
	replaytest.Play(b, r, pieces)
	if got := replaytest.Finish(b, r).Summary.Stats.Pieces; got != pieces {
		b.Fatalf("the game ended after %d pieces", got)
	}
	return r.Bytes()
}

func BenchmarkLongGame(b *testing.B) {
	for _, pieces := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(pieces), func(b *testing.B) {
			data := longGame(b, pieces)
			b.Run("verify", func(b *testing.B) {
				for b.Loop() {
					if r, err := replay.Parse(data); err != nil || r.Damage != nil {
						b.Fatal("the recording does not verify")
					}
				}
			})
			b.Run("seek", func(b *testing.B) { benchmarkSeek(b, data) })
		})
	}
}

func benchmarkSeek(b *testing.B, data []byte) {
	r, err := replay.Parse(data)
	if err != nil {
		b.Fatal(err)
	}
	cursor, random, worst := r.Cursor(), rand.New(rand.NewPCG(1, 1)), time.Duration(0)
	for b.Loop() {
		began := time.Now()
		cursor.Seek(game.Ticks(random.Int64N(int64(r.Length()))))
		worst = max(worst, time.Since(began))
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	runtime.KeepAlive(r)
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
}
