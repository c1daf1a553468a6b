package game_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// The rules of moving, timing and scoring are pinned by whole games, in internal/cli/sim/testdata.

func start(t rapid.TB, setup game.Setup) game.Game {
	t.Helper()
	g, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// stack returns a board of equal rows.
func stack(t rapid.TB, row string, height int) board.Board {
	t.Helper()
	b, err := board.Parse(slices.Repeat([]string{row}, height))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// anySetup draws a game with a shaft in the middle, so that chance clears rows.
func anySetup(t *rapid.T) game.Setup {
	s := game.Setup{
		Mode:  rapid.SampledFrom(game.Modes()).Draw(t, "mode"),
		Seed:  rapid.Uint64().Draw(t, "seed"),
		Board: stack(t, "###...####", rapid.IntRange(0, 10).Draw(t, "height")),
	}
	if top := s.Mode.MaxLevel(); top > 1 {
		s.Level = rapid.IntRange(1, top).Draw(t, "level")
	}
	return s
}

// anyPlay draws actions, among which NoAction stands for a third of a second.
func anyPlay(t *rapid.T) []game.Action {
	return rapid.SliceOfN(rapid.Map(rapid.Uint8Max(uint8(game.Hold)), func(n uint8) game.Action { return game.Action(n) }), 100, 300).Draw(t, "play")
}

// play calls after with each action's or tick's events.
func play(g *game.Game, actions []game.Action, after func(game.Events)) {
	for _, a := range actions {
		after(g.Apply(a))
		for i := game.Ticks(0); a == game.NoAction && i < game.Second/3; i++ {
			after(g.Tick())
		}
	}
}

func cells(b board.Board) (count int) {
	for _, column := range b {
		count += column.Count()
	}
	return count
}

func TestCellsAreConserved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, anySetup(t))
		given, garbage := cells(*g.Board()), g.GarbageRows()
		play(&g, anyPlay(t), func(game.Events) {
			s := g.Stats()
			risen := g.GarbageRows() + s.Dug - garbage
			if want := given + 4*s.Pieces + (board.Width-1)*risen - board.Width*s.Lines; cells(*g.Board()) != want {
				t.Fatalf("%d cells after %+v, want %d", cells(*g.Board()), s, want)
			}
			if p, ok := g.Piece(); ok && !g.Board().Fits(p) {
				t.Fatalf("the piece in play overlaps: %+v", p)
			}
		})
	})
}

func TestACopyIsASnapshot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup, actions := anySetup(t), anyPlay(t)
		g := start(t, setup)
		snapshot := g
		play(&g, actions, func(game.Events) {})
		if snapshot != start(t, setup) {
			t.Fatal("playing a game changed its copy")
		}
		play(&snapshot, actions, func(game.Events) {})
		if snapshot != g {
			t.Fatal("the same actions gave another game")
		}
	})
}

func TestAnActionWithoutEventsChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, anySetup(t))
		for _, a := range anyPlay(t) {
			before := g
			events := g.Apply(a)
			if events == 0 && g != before || events.Has(game.Ended) != (g.Over() && !before.Over()) {
				t.Fatalf("%v gave the events %b", a, events)
			}
			g.Tick()
		}
	})
}

// dealt returns the pieces that a game shows while they are dropped in a heap.
func dealt(g game.Game) []piece.Piece {
	p, _ := g.Piece()
	p.X, p.Y = 0, 0
	pieces := append([]piece.Piece{p}, g.Previews()...)
	for g.Apply(game.Drop); !g.Over(); g.Apply(game.Drop) {
		next := g.Previews()
		pieces = append(pieces, next[len(next)-1])
	}
	return pieces
}

func TestModernDealsBagsOfSeven(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, game.Setup{Mode: game.Sprint, Seed: rapid.Uint64().Draw(t, "seed")})
		pieces := dealt(g)
		var bags [2]piece.Set
		for i, p := range pieces[:14] {
			bags[i/7] = bags[i/7].With(p.Kind)
		}
		if bags != [2]piece.Set{piece.All, piece.All} || g.Bag() != piece.Set(0).With(pieces[6].Kind) {
			t.Fatalf("dealt %v, and said that %b was left after six", pieces, g.Bag())
		}
	})
}

func TestGarbageDoesNotChangeThePieces(t *testing.T) {
	dig, sprint := dealt(start(t, game.Setup{Mode: game.Dig, Seed: 5})), dealt(start(t, game.Setup{Mode: game.Sprint, Seed: 5}))
	if len(dig) < 8 || !slices.Equal(dig, sprint[:len(dig)]) {
		t.Errorf("dig dealt %v, sprint %v", dig, sprint)
	}
}

func TestClassicDealsEveryKindInEveryFacing(t *testing.T) {
	const games = 28 * 200
	counts := map[piece.Piece]int{}
	for seed := range uint64(games) {
		g := start(t, game.Setup{Seed: seed})
		counts[g.Previews()[0]]++
	}
	for p, count := range counts {
		if len(counts) != 28 || count < 150 || count > 250 {
			t.Fatalf("%+v, one of %d, came %d times; want 28 to come about 200 times each", p, len(counts), count)
		}
	}
}

func TestDigStartsWithNineRowsAndNoHoleAboveAnother(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, game.Setup{Mode: game.Dig, Seed: rapid.Uint64().Draw(t, "seed")})
		rows := g.Well().Text()
		if len(rows) != 9 || len(slices.Compact(slices.Clone(rows))) != 9 || cells(*g.Board()) != 81 {
			t.Fatalf("got %q", rows)
		}
	})
}

func TestRelaxedHoldsTheLevel(t *testing.T) {
	for relaxed, want := range map[bool]int{false: 2, true: 1} {
		g := start(t, game.Setup{Mode: game.Marathon, Relaxed: relaxed, Board: stack(t, "####..####", 10), Queue: "O O O O O"})
		for g.Stats().Lines < 10 {
			g.Apply(game.Drop)
			g.Tick()
		}
		if got := g.Stats().Level; got != want {
			t.Errorf("relaxed %t: level %d after ten lines, want %d", relaxed, got, want)
		}
	}
}

func TestNewRefusesABadSetup(t *testing.T) {
	for want, setup := range map[string]game.Setup{
		"unknown mode":                   {Mode: "no such"},
		"classic takes 1 to 11":          {Level: 12},
		"marathon takes 1 to 20":         {Mode: game.Marathon, Level: -1},
		"no starting level":              {Mode: game.Sprint, Level: 1},
		"never speeds up":                {Mode: game.Dig, Relaxed: true},
		"more than 40 rows":              {Board: board.Board{1 << 40}},
		"full row":                       {Board: board.Board{1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
		`unknown piece "X"`:              {Queue: "T X"},
		"0 to 3 turns":                   {Queue: "T4"},
		"only pieces that arrive turned": {Mode: game.Ultra, Queue: "T1"},
	} {
		if _, err := game.New(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestNamesAreReadInAnyLetterCase(t *testing.T) {
	for _, mode := range game.Modes() {
		if got, err := game.ParseMode(strings.ToUpper(mode.String())); got != mode || err != nil {
			t.Errorf("%v: got %v, %v", mode, got, err)
		}
	}
	for action := game.Left; action <= game.Hold; action++ {
		if got, err := game.ParseAction(strings.ToUpper(action.String())); got != action || err != nil {
			t.Errorf("%v: got %v, %v", action, got, err)
		}
	}
}
