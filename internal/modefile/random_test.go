package modefile

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/replay"
	"tetris/internal/replay/stats"
	"tetris/internal/review"
	"tetris/robot"
)

var (
	randomModes = flag.Int("modes", 60, "how many random modes to play")
	reviewEvery = flag.Uint64("modes.review", 16, "review one in so many of them")
)

// randomMode changes a few rules of a mode at a time, to the ends of their ranges too, and keeps each change that is valid.
func randomMode(random *rand.Rand) game.Mode {
	bases := slices.Concat(game.Modes(), Shipped())
	mode := bases[random.IntN(len(bases))]
	pick := func(among ...string) string { return among[random.IntN(len(among))] }
	for range random.IntN(120) {
		r := mode.Rules()
		r.Name = pick("Random", `"Q" \ é`, "名前")
		keys := Keys(r)[1:]
		k := keys[random.IntN(len(keys))]
		if stepped, steps := k.Value.(Stepped); steps && random.IntN(3) == 0 {
			stepped.Step([]int{-1, 1}[random.IntN(2)])
		}
		for range 30 {
			number := pick("0", "1", "2", "3", "5", "16", "20", "40", "100", "300", "0.02", "61", "1200", "instant", "86400", "100000", "1000000")
			row := []byte(pick("##########", "..........", "###....###", "IJLOSTZ###"))
			row[random.IntN(len(row))] = '.'
			if k.Set(pick(number, number, "true", "false", strings.Repeat(number+" "+pick("0", "9")+" ", 1+random.IntN(2)), "7 0 0 1 "+number,
				strings.Repeat(string(row)+"/", random.IntN(17)), pick("S Z S Z", "O1 I3", "TTTT"))) == nil {
				break
			}
		}
		if next, err := Make(*r); err == nil {
			mode = next
		}
	}
	return mode
}

// masher presses any key now and then.
type masher struct{ *rand.Rand }

func (m masher) Next(*game.Game) (game.Input, bool) {
	return game.Input{Action: game.Left + game.Action(m.IntN(8))}, m.IntN(3) == 0
}

// playAndVerify records a match of some sources, and returns the pieces that the first placed.
func playAndVerify(t *testing.T, setup game.Setup, pieces int, sources ...game.Source) int {
	t.Helper()
	const ticks = 900
	r, err := replay.Begin(replay.Header{Setup: setup})
	if err != nil {
		t.Fatalf("seed %d: %v", setup.Seed, err)
	}
	m := r.Match()
	for !m.Over() && m.Ticks() < ticks && m.Game(0).Stats().Pieces < pieces {
		m.Advance(r.Step, sources...)
	}
	if pilot, is := sources[0].(*robot.Pilot); is && pilot.Err() != nil {
		t.Fatalf("seed %d: the robot gave up: %v\n%s", setup.Seed, pilot.Err(), string(setup.Mode))
	}
	read := replaytest.Finish(t, r)
	if read.Damage != nil || read.Final() != *m {
		t.Fatalf("seed %d: the recording is another game: %v\n%s", setup.Seed, read.Damage, string(setup.Mode))
	}
	if stats.Of(read); setup.Seed%*reviewEvery == 0 && read.Summary.Pieces() < 60 {
		if _, err := review.Game(t.Context(), read, func(review.Report) {}); err != nil {
			t.Fatal(err)
		}
	}
	return m.Game(0).Stats().Pieces
}

func TestAnyValidModeIsPlayedRecordedAndVerified(t *testing.T) {
	placed := 0
	for seed := range uint64(*randomModes) {
		random := rand.New(rand.NewPCG(seed, 19))
		mode := randomMode(random)
		if again, err := parse(Write(mode)); again != mode || err != nil {
			t.Fatalf("seed %d: %v from reading\n%s", seed, err, Write(mode))
		}
		setup, names := game.Setup{Mode: mode, Seed: seed}, robot.Names()
		other := replaytest.Robot(t, names[random.IntN(len(names))])
		other.SetDepth(2)
		placed += playAndVerify(t, setup, 1000, masher{random}, masher{random})
		placed += playAndVerify(t, setup, 25, robot.NewPilot(robot.For(mode), robot.Fast), masher{random})
		placed += playAndVerify(t, setup, 25, robot.NewPilot(other, robot.Calm))
	}
	if placed < 20**randomModes {
		t.Errorf("only %d pieces were placed", placed)
	}
	t.Logf("%d modes, %d pieces", *randomModes, placed)
}

func TestTheRobotPlaysEachShippedModeForItsGoal(t *testing.T) {
	for name, enough := range map[string]func(game.Stats) bool{
		"sprint-20": func(s game.Stats) bool { return s.Lines >= 20 && s.Pieces <= 56 },
		"dig-10":    func(s game.Stats) bool { return s.Dug == 10 && s.Pieces <= 45 },
		"survival":  func(s game.Stats) bool { return s.Dug >= 10 },
		"four-wide": func(s game.Stats) bool { return s.BestCombo >= 25 },
		"20g":       func(s game.Stats) bool { return s.Lines >= 30 },
		"zen":       func(s game.Stats) bool { return s.Lines >= 35 },
	} {
		mode, _ := Named(name, nil)
		m, _ := game.NewMatch(game.Setup{Mode: mode, Seed: 1})
		for pilot := robot.NewPilot(robot.For(mode), robot.Calm); !m.Over() && m.Game(0).Stats().Pieces < 100; {
			m.Advance(nil, pilot)
		}
		if g := m.Game(0); g.Outcome() == game.ToppedOut || !enough(g.Stats()) {
			t.Errorf("%s: outcome %d with %+v", name, g.Outcome(), g.Stats())
		}
	}
}
