package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
	"tetris/robot/internal/published"
)

var judge = &published.DT10

func modern(kinds ...piece.Kind) (pieces []piece.Piece) {
	for _, kind := range kinds {
		pieces = append(pieces, piece.Piece{System: piece.Modern, Kind: kind})
	}
	return pieces
}

func randomRoot(random *rand.Rand, previews int) *Root {
	root := &Root{Rules: game.Versus.Rules(), State: eval.State{Ceiling: board.Visible, Bag: piece.All}, Holds: true, CanHold: random.IntN(4) > 0}
	for x := range root.State.Board {
		root.State.Board[x] = board.Rows(random.IntN(16) | random.IntN(16))
	}
	root.State.Board.ClearFullRows()
	root.State.Held = piece.Kind(random.IntN(8))
	if !root.CanHold || previews < 2 {
		root.State.Held = piece.T
	}
	for range 1 + previews {
		root.Next = append(root.Next, modern(piece.I+piece.Kind(random.IntN(7)))...)
	}
	root.Piece, _ = game.Spawn(&root.State.Board, root.Next[0])
	root.Next = root.Next[1:]
	return root
}

// exhaust is the plain rules: the best value of playing so many pieces of a queue, with hold.
func exhaust(s eval.State, queue []piece.Piece, canHold bool, pieces int) eval.Value {
	if pieces == 0 {
		return judge.Evaluate(&s)
	}
	best := eval.Value(math.MinInt32)
	if canHold {
		swapped, rest := s, queue[1:]
		swapped.Held = queue[0].Kind
		if s.Held != piece.None {
			rest = append(modern(s.Held), rest...)
		}
		if len(rest) >= pieces {
			best = exhaust(swapped, rest, false, pieces)
		}
	}
	spawned, _ := game.Spawn(&s.Board, queue[0])
	for _, placed := range movegen.Reachable(nil, &s.Board, spawned) {
		var l game.Landing
		after := s
		after.Play(game.Versus.Rules(), placed, &l)
		best = max(best, judge.Reward(&l)+exhaust(after, queue[1:], true, pieces-1))
	}
	return best
}

func TestAWideBeamFindsWhatTryingEverythingDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	s := Searcher{Limits: Limits{Depth: 2, Width: 1000}, Judge: judge, Generate: movegen.Reachable}
	for range 60 {
		root := randomRoot(random, 2)
		want := exhaust(root.State, append([]piece.Piece{root.Piece}, root.Next...), root.CanHold, 2)
		for name, best := range map[string]Move{"Rank": s.Rank(t.Context(), root)[0], "Rate": s.Rate(root)[0]} {
			if best.Value != want {
				t.Fatalf("%s of %+v: the best value is %d, want %d", name, root, best.Value, want)
			}
			kind := root.Piece.Kind
			if best.Hold {
				kind = cmp.Or(root.State.Held, root.Next[0].Kind)
			}
			if best.Piece.Kind != kind || best.Hold && !root.CanHold {
				t.Fatalf("%s of %+v: %+v plays a piece that is not there", name, root, best)
			}
		}
	}
}

func TestAnUnknownPieceIsAveragedOverTheBag(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	s := Searcher{Limits: Limits{Depth: 2, Unknown: 1, Guesses: 100}, Judge: judge, Generate: movegen.Reachable}
	for range 10 {
		root := randomRoot(random, 0)
		root.Holds, root.CanHold, root.State.Bag = false, false, piece.Set(0).With(piece.S).With(piece.I)
		for _, m := range s.Rank(t.Context(), root) {
			var l game.Landing
			after := root.State
			after.Play(root.Rules, m.Placement, &l)
			if want := judge.Reward(&l) + (exhaust(after, modern(piece.S), false, 1)+exhaust(after, modern(piece.I), false, 1))/2; m.Value != want {
				t.Fatalf("%+v: value %d, want %d", m, m.Value, want)
			}
		}
	}
}

func TestBagsAreTracedBackAcrossARefill(t *testing.T) {
	s := Searcher{Judge: judge, Generate: movegen.Reachable}
	root := randomRoot(rand.New(rand.NewPCG(5, 6)), 1)
	root.Next, root.State.Bag = modern(piece.S, piece.Z, piece.T), piece.All.Without(piece.T)
	s.start(root, 0)
	for i, want := range []piece.Set{piece.Set(0).With(piece.S).With(piece.Z), piece.Set(0).With(piece.Z), piece.All, piece.All.Without(piece.T)} {
		if got := s.turns[i].bag; got != want {
			t.Errorf("after piece %d: bag %07b, want %07b", i, got, want)
		}
	}
}

func TestASearchThatIsOutOfTimeStillAnswers(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{}.Add(time.Hour))
	defer cancel()
	s := Searcher{Limits: Limits{Depth: 6, Width: 1000}, Judge: judge, Generate: movegen.Reachable}
	if moves := s.Rank(ctx, randomRoot(rand.New(rand.NewPCG(7, 8)), 5)); len(moves) < 9 || len(s.beam.parents) != 1 {
		t.Errorf("%d moves, from %d parents in the last layer: want every move, from one", len(moves), len(s.beam.parents))
	}
}

func TestASearchAllocatesNothingOnceWarm(t *testing.T) {
	s := Searcher{Limits: Limits{Depth: 7, Width: 8, Unknown: 1, Guesses: 2}, Judge: judge, Generate: movegen.Reachable}
	root := randomRoot(rand.New(rand.NewPCG(9, 10)), 5)
	s.Rank(t.Context(), root)
	if allocations := testing.AllocsPerRun(3, func() { s.Rank(t.Context(), root) }); allocations > 0 {
		t.Errorf("%v allocations a search", allocations)
	}
}
