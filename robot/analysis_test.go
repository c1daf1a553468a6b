package robot_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/robot"
)

// The robot says what it would do with an I and a well that is ready.
func ExampleRobot_Analyse() {
	stack, err := board.Parse([]string{"##........", "#########.", "#########.", "#########.", "#########."})
	if err != nil {
		panic(err)
	}
	g, err := game.New(game.Setup{Mode: game.Classic, Board: stack, Queue: "I O"})
	if err != nil {
		panic(err)
	}
	analysis := robot.For(game.Classic).Analyse(context.Background(), robot.See(&g), 3)
	best := analysis.Candidates[0]
	fmt.Println(best.Line[0].Piece.Cells(), best.Note, best.Loss)
	// Output: [{9 0} {9 1} {9 2} {9 3}] makes a tetris 0
}

func TestEveryLineOfAnAnalysisCanBePlayed(t *testing.T) {
	for _, mode := range game.Modes() {
		m, adviser := newMatch(t, game.Setup{Mode: mode, Seed: 3}), robot.For(mode)
		pilot := robot.NewPilot(robot.For(mode), robot.Fast)
		for pieces := 0; pieces < 30; pieces += 5 {
			play(m, pilot, pieces, nil)
			for m.Game(0).Delay() > 0 {
				m.Advance(nil)
			}
			a := adviser.Analyse(t.Context(), robot.See(m.Game(0)), 4)
			byLoss := func(a, b robot.Candidate) int { return cmp.Compare(a.Loss, b.Loss) }
			if len(a.Candidates) != 4 || a.Candidates[0].Loss != 0 || !slices.IsSortedFunc(a.Candidates, byLoss) {
				t.Fatalf("%s, piece %d: %+v", mode, pieces, a)
			}
			for _, c := range a.Candidates {
				playLine(t, *m.Game(0), c.Line)
			}
		}
	}
}

func playLine(t *testing.T, g game.Game, line []robot.Move) {
	t.Helper()
	for i, m := range line {
		keys, ok := robot.Route(&g, m, robot.Untimed)
		if !ok {
			t.Fatalf("%s: move %d of %+v cannot be made", g.Mode(), i+1, line)
		}
		for _, key := range keys {
			g.Apply(key.Action)
		}
		for g.Delay() > 0 {
			g.Tick()
		}
		if g.LastLock().Risen > 0 {
			return // Dig tops its garbage up.
		}
	}
}

func TestNotes(t *testing.T) {
	for _, c := range []struct {
		mode              game.Mode
		rows, queue, want string
	}{
		{game.Ultra, "######..../######....", "O O T S Z L", "perfect clear in 2"},
		{game.Ultra, "##......../#...######/##.#######", "T S Z L J O", "makes a T-spin double"},
		{game.Classic, "#########./#########.", "O T", "keeps the well"},
		{game.Dig, "", "T L J O I S", "digs"},
	} {
		g := newMatch(t, game.Setup{Mode: c.mode, Board: rows(t, c.rows), Queue: c.queue}).Game(0)
		p := robot.See(g)
		p.CanHold = false
		if got := robot.For(c.mode).Analyse(t.Context(), p, 1).Candidates[0].Note; got != c.want {
			t.Errorf("%s on %s: %q, want %q", c.queue, c.rows, got, c.want)
		}
	}
}

func TestALineStopsWhereGarbageRises(t *testing.T) {
	p := robot.See(newMatch(t, game.Setup{Mode: game.Versus}).Game(0))
	calm := robot.For(game.Versus).Analyse(t.Context(), p, 1)
	p.WaitingGarbage = 14
	attacked := robot.For(game.Versus).Analyse(t.Context(), p, 1)
	if len(calm.Candidates[0].Line) < 5 || len(attacked.Candidates[0].Line) != 1 || attacked.Safety >= calm.Safety {
		t.Errorf("at rest %+v, and under attack %+v", calm, attacked)
	}
}

// BenchmarkAnalyse takes the positions of a game in turn, and reports the slowest too.
func BenchmarkAnalyse(b *testing.B) {
	for _, mode := range []game.Mode{game.Classic, game.Versus, game.Sprint} {
		b.Run(mode.String(), func(b *testing.B) {
			var positions []robot.Position
			m, adviser := newMatch(b, game.Setup{Mode: mode, Seed: 1_000_000}), robot.For(mode)
			play(m, robot.NewPilot(robot.For(mode), robot.Fast), 100, func(s game.Step) {
				if s.Events.Has(game.Spawned) {
					positions = append(positions, robot.See(m.Game(0)))
				}
			})
			slowest := time.Duration(0)
			for i := 0; b.Loop(); i++ {
				began := time.Now()
				adviser.Analyse(b.Context(), positions[i%len(positions)], 3)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

func TestANoteSaysWhatMattersMost(t *testing.T) {
	for _, c := range []struct {
		rows, queue string
		shift       int8
		want        string
	}{
		{strings.Repeat("#########./", 8) + "#########.", "O I T L J S", 4, "leaves 9 holes"},
		{strings.Repeat("#########./", 18) + "#########.", "O I T L J S", 0, "tops out"},
	} {
		g := newMatch(t, game.Setup{Mode: game.Marathon, Board: rows(t, c.rows), Queue: c.queue}).Game(0)
		p := robot.See(g)
		p.CanHold, p.Next = false, p.Next[:2]
		lines := robot.For(game.Marathon).Compare(t.Context(), p, robot.Move{Piece: p.Board.Dropped(p.Piece.Moved(c.shift, 0))})
		if lines[0].Note != c.want {
			t.Errorf("got %q, want %q", lines[0].Note, c.want)
		}
	}
	for seed := range uint64(30) {
		g := newMatch(t, game.Setup{Mode: game.Marathon, Seed: seed}).Game(0)
		if best := robot.For(game.Marathon).Analyse(t.Context(), robot.See(g), 1).Candidates[0]; strings.Contains(best.Note, "leaves") {
			t.Errorf("seed %d: the best move on an empty board %s", seed, best.Note)
		}
	}
}
