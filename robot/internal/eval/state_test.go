package eval

import (
	"math"
	"math/rand/v2"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/robot/internal/movegen"
)

func TestPlayLocksAsTheGameDoes(t *testing.T) {
	random, clears := rand.New(rand.NewPCG(1, 2)), 0
	for seed := range uint64(300) {
		var start board.Board
		for x := range 6 {
			start[(x+7)%board.Width] = 1<<12 - 1
		}
		g, err := game.New(game.Setup{Mode: game.Versus, Seed: seed, Board: start})
		if err != nil {
			t.Fatal(err)
		}
		for s := (State{Board: start}); !g.Over(); {
			for range random.IntN(5) {
				g.Apply(game.Left + game.Action(random.IntN(4)))
			}
			g.Apply(game.Drop)
			var l game.Landing
			lock := g.LastLock()
			s.Play(g.Mode().Rules(), movegen.Placement{Piece: lock.Piece, Spin: lock.Spin}, &l)
			clears += l.Cleared.Count()
			if s.Board != *g.Board() || s.Streak != g.Streak() || l.Cleared != lock.Cleared || l.Attack != lock.Attack {
				t.Fatalf("seed %d: %+v gave %+v", seed, lock, l)
			}
		}
	}
	if clears < 100 {
		t.Errorf("only %d rows cleared, too few to test clears", clears)
	}
}

func TestExpectIsTheCautiousMean(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, caution := range []Value{One / 4, One, 4 * One} {
		for range 200 {
			outcomes, risk, c := make([]Value, 1+random.IntN(7)), 0.0, float64(caution)/float64(One*One)
			for i := range outcomes {
				outcomes[i] = Value(random.IntN(int(60*One))) - 30*One
				risk += math.Exp2(-c*float64(outcomes[i])) / float64(len(outcomes))
			}
			if got, want := (Outlook{Caution: caution}).Expect(outcomes), -math.Log2(risk)/c; math.Abs(float64(got)-want) > 3 {
				t.Fatalf("%v at caution %d: %d, want %.0f", outcomes, caution, got, want)
			}
		}
	}
}
