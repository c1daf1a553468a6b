package bench

import (
	"context"
	"math"
	"testing"
	"time"

	"tetris/game"
	"tetris/robot"
)

// setting plays a bench's games in one way.
type setting func(context.Context, *Bench) (Report, error)

func inResearch(name string, r Research) setting {
	r.Robot = name
	return func(ctx context.Context, b *Bench) (Report, error) { return b.Research(ctx, r) }
}

func byKeys(name string, mode game.Mode) setting {
	g := Game{Mode: mode, Pace: robot.Fast, NewPlayer: func() (robot.Player, error) { return robot.New(name) }}
	return func(ctx context.Context, b *Bench) (Report, error) { return b.Play(ctx, g) }
}

func run(tb testing.TB, b *Bench, play setting) Report {
	tb.Helper()
	report, err := play(tb.Context(), b)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

// A new signature means that a robot plays differently: if that was meant,
// measure the figures in docs/robot.md again. `make test` also runs this
// without the vector code.
func TestSignatures(t *testing.T) {
	low, pinned := Research{Height: 7}, map[string]bool{}
	for _, c := range []struct {
		robot     string
		research  *Research
		mode      game.Mode
		signature string
	}{
		{robot: "dellacherie", research: &low, signature: "4236795a755a632d"},
		{robot: "bcts", research: &low, signature: "0a816765df6c4a54"},
		{robot: "dt10", research: &low, signature: "28befb139f1ffab6"},
		{robot: "dt20", research: &low, signature: "78f43cd9fafeb66b"},
		{robot: "survivor", research: &Research{Height: 10}, signature: "fc776ba30f77119d"},
		{robot: "survivor", research: &Research{Height: 20, Previews: 1}, signature: "16dbba18be26fdb2"},
		{robot: "scorer", mode: game.Classic, signature: "a2b32c070dadb9b9"},
		{robot: "fighter", mode: game.Marathon, signature: "9d0580d3cef87345"},
		{robot: "fighter", mode: game.Dig, signature: "b2ea0b9dd52b5b7b"},
		{robot: "fighter", mode: game.Ultra, signature: "3b21f9eab337f8ed"},
		{robot: "fighter", mode: game.Versus, signature: "28dd23cbfdf3963f"},
		{robot: "fighter", mode: game.League, signature: "0f3e1177f23f9698"},
		{robot: "clearer", mode: game.Versus, signature: "2057986cf101e484"},
		{robot: "novice", mode: game.Versus, signature: "5550e7a9f67f057b"},
		{robot: "beginner", mode: game.Versus, signature: "688e49f7c85b00da"},
		{robot: "learner", mode: game.Versus, signature: "0e43c1a4dbfe7ea8"},
		{robot: "casual", mode: game.Versus, signature: "fc1482c0ec539ccb"},
		{robot: "steady", mode: game.Versus, signature: "dbca003abcdf0f2e"},
		{robot: "skilled", mode: game.Versus, signature: "25e08e65a178513d"},
		{robot: "sharp", mode: game.Versus, signature: "9123145c708c8edd"},
		{robot: "expert", mode: game.Versus, signature: "1fe5a667c9ac589e"},
		{robot: "elite", mode: game.Versus, signature: "a726773e71df7667"},
		{robot: "master", mode: game.Versus, signature: "d29acf81abbd1a6e"},
	} {
		b, play := &Bench{Games: 2, Threads: 2, Pieces: 25}, byKeys(c.robot, c.mode)
		if c.research != nil {
			b.Pieces, play = 400, inResearch(c.robot, *c.research)
		}
		pinned[c.robot] = true
		if got := run(t, b, play).Signature; got != c.signature {
			t.Errorf("%s in %s: signature %s, want %s", c.robot, c.mode, got, c.signature)
		}
	}
	for _, name := range robot.Names() {
		if !pinned[name] {
			t.Errorf("%s has no signature here", name)
		}
	}
}

func TestThreadsDoNotChangeTheSignatureButSeedsDo(t *testing.T) {
	signature := func(threads int, seed uint64) string {
		return run(t, &Bench{Games: 30, Threads: threads, Seed: seed}, inResearch("dt10", Research{Height: 6})).Signature
	}
	if one, many, other := signature(1, 0), signature(7, 0), signature(1, 1); one != many || one == other {
		t.Errorf("one thread %s, seven %s, another seed %s", one, many, other)
	}
}

func TestAPieceLimitIsExact(t *testing.T) {
	for name, play := range map[string]setting{
		"research": inResearch("bcts", Research{Height: 20}), "keys": byKeys("dt20", game.Classic),
	} {
		b := &Bench{Games: 3, Threads: 2, Pieces: 777}
		report := run(t, b, play)
		if games, pieces := b.Progress(); report.Pieces != 3*777 || report.ToppedOut != 0 || games != 3 || pieces != report.Pieces {
			t.Errorf("%s: %+v, with progress of %d games and %d pieces", name, report, games, pieces)
		}
	}
}

func TestAnInterruptedBenchReportsWhatItHas(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	b := &Bench{Games: 5, Threads: 1}
	newContestant := func() (contestant, error) {
		return func(seed uint64, r *referee) (played result, _ error) {
			for ; r.allows(played.Pieces) && (seed > 0 || played.Pieces < 10); played.Pieces++ {
				if played.Pieces == 20 {
					interrupt()
				}
			}
			return played, nil
		}, nil
	}
	if report, err := b.run(ctx, newContestant); err != nil || report.Games != 2 || report.Pieces != 10+21 {
		t.Errorf("%+v, error %v: want one whole game and one cut short", report, err)
	}
}

func TestTheIntervalIsStudents(t *testing.T) {
	var results []result
	for _, lines := range []int{10, 20, 30, 40} {
		results = append(results, result{Stats: game.Stats{Lines: lines}})
	}
	// The standard error is 6.455, and t is 3.182 for three degrees of freedom.
	if r := newReport(results, time.Second); r.MeanLines != 25 || math.Abs(r.CI95-20.54) > 0.01 {
		t.Errorf("%v ± %v, want 25 ± 20.54", r.MeanLines, r.CI95)
	}
}

func BenchmarkResearch(b *testing.B) {
	for _, name := range []string{"bcts", "survivor"} {
		b.Run(name, func(b *testing.B) {
			if report := run(b, &Bench{Games: 1, Pieces: b.N}, inResearch(name, Research{Height: 20})); report.ToppedOut > 0 {
				b.Fatalf("%+v", report)
			}
		})
	}
}
