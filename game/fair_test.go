package game_test

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"tetris/game"
)

func newMatch(t rapid.TB, s game.Setup) game.Match {
	t.Helper()
	m, err := game.NewMatch(s)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// scriptedKeys presses the same keys in a tick for the same seed. It often
// stands an I up and drops it, which attacks from the stack of a duel.
func scriptedKeys(seed uint64, tick int) *keys {
	random := rand.New(rand.NewPCG(seed, uint64(tick)))
	return &[]keys{
		{}, {}, {game.TurnRight, game.Drop}, {game.TurnRight, game.Drop, game.TurnRight, game.Drop},
		{game.Drop}, {game.Left}, {game.Hold},
	}[random.IntN(7)]
}

func TestSwappingTheSeatsMirrorsAMatch(t *testing.T) {
	well := stack(t, "#####.####", 8)
	attacks, draws := 0, 0
	handicap := rapid.SampledFrom([]game.Handicap{{}, {}, {AttackPercent: 50}, {AttackPercent: 175, Garbage: 3}})
	rapid.Check(t, func(t *rapid.T) {
		setup := game.Setup{Mode: game.Versus, Seed: rapid.Uint64().Draw(t, "seed"), Board: well, Queue: "I I I"}
		a, b := rapid.Uint64Range(0, 9).Draw(t, "a"), rapid.Uint64Range(0, 9).Draw(t, "b")
		first, second := handicap.Draw(t, "first"), handicap.Draw(t, "second")
		setup.Handicaps = game.Handicaps{first, second}
		m := newMatch(t, setup)
		setup.Handicaps = game.Handicaps{second, first}
		swapped := newMatch(t, setup)
		for tick := 0; !m.Over(); tick++ {
			m.Advance(nil, scriptedKeys(a, tick), scriptedKeys(b, tick))
			swapped.Advance(nil, scriptedKeys(b, tick), scriptedKeys(a, tick))
			if *m.Game(0) != *swapped.Game(1) || *m.Game(1) != *swapped.Game(0) {
				t.Fatalf("the seats differ after tick %d", tick)
			}
		}
		attacks += m.Game(0).Stats().Attack
		if m.Game(0).Outcome() == m.Game(1).Outcome() {
			draws++
		}
	})
	if attacks == 0 || draws == 0 {
		t.Errorf("the matches had %d attacks and %d draws, which proves little", attacks, draws)
	}
}

func TestTwoTopOutsByKeysInOneTick(t *testing.T) {
	for revision, want := range map[game.Revision][2]game.Outcome{
		0:                   {game.ToppedOut, game.ToppedOut},
		game.FirstSeatFirst: {game.ToppedOut, game.ReachedGoal},
	} {
		m := newMatch(t, game.Setup{Mode: game.Versus, Revision: revision})
		for !m.Over() {
			m.Advance(nil, &keys{game.Drop}, &keys{game.Drop})
		}
		if got := [2]game.Outcome{m.Game(0).Outcome(), m.Game(1).Outcome()}; got != want {
			t.Errorf("revision %d gives %v, want %v", revision, got, want)
		}
	}
}

func TestAShareOfAttackKeepsWhatIsLeftOver(t *testing.T) {
	d := duel{newMatch(t, game.Setup{
		Mode: game.Versus, Board: stack(t, "#####.####", 13), Queue: "I I I I", Handicaps: game.Handicaps{{AttackPercent: 30}},
	})}
	for i, want := range []int{1, 2, 4} { // 30% of 4, 4+5 and 4+5+6
		d.tetris(0)
		if got := d.Game(1).WaitingGarbage(); got != want {
			t.Errorf("%d rows wait after tetris %d, want %d", got, i+1, want)
		}
	}
}

func TestStartingGarbageIsOneSeats(t *testing.T) {
	m := newMatch(t, game.Setup{Mode: game.Versus, Handicaps: game.Handicaps{1: {Garbage: 5}}})
	if a, b := m.Game(0).Board().Top(), m.Game(1).GarbageRows(); a != 0 || b != 5 {
		t.Errorf("the wells start with %d and %d rows, want 0 and 5", a, b)
	}
}

func TestBadHandicapsAndRevisionsAreRefused(t *testing.T) {
	for _, s := range []game.Setup{
		{Handicaps: game.Handicaps{{Garbage: 1}}},
		{Mode: game.Versus, Handicaps: game.Handicaps{1: {Garbage: game.MaxStartGarbage + 1}}},
		{Mode: game.Versus, Handicaps: game.Handicaps{{AttackPercent: -1}}},
		{Revision: 3},
	} {
		if _, err := game.NewMatch(s); err == nil {
			t.Errorf("%+v was accepted", s)
		}
	}
}
