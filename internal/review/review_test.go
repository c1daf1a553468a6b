package review

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/replay"
	"tetris/piece"
	"tetris/robot"
)

const gameLength = 500

// scripted feeds a robot's moves in as a player's, with no time passing. Every
// so many pieces, unless that is zero, it drops one at random instead.
func scripted(tb testing.TB, name string, setup game.Setup, every int) (r *replay.Recording, random map[int]bool) {
	return scriptedFor(tb, name, setup, every, gameLength)
}

func scriptedFor(tb testing.TB, name string, setup game.Setup, every, pieces int) (r *replay.Recording, random map[int]bool) {
	recorder := replaytest.Start(tb, replay.Header{Setup: setup, Untimed: true})
	m, player, dice := recorder.Match(), replaytest.Robot(tb, name), rand.New(rand.NewPCG(setup.Seed, 1))
	random = map[int]bool{}
	for g, n := m.Game(0), 1; n <= pieces && !g.Over(); n++ {
		moves, _ := player.Moves(tb.Context(), robot.See(g))
		if name == "dt20" { // As published, it knows no tucks.
			moves = slices.DeleteFunc(moves, func(m robot.Move) bool { return g.Board().Covers(m.Piece) })
		}
		if every > 0 && n%every == 0 {
			random[n] = true
			dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		}
		keys := []robot.Key{{Action: game.Drop}}
		for _, move := range moves {
			if route, ok := robot.Route(g, move, robot.Untimed); ok {
				keys = route
				break
			}
		}
		for _, key := range keys {
			m.Apply(recorder.Step, 0, game.Input{Action: key.Action})
		}
		for g.Delay() > 0 {
			m.Advance(recorder.Step)
		}
	}
	return replaytest.Finish(tb, recorder), random
}

func mistakesOf(tb testing.TB, r *replay.Recording) []Mistake {
	return reviewOf(tb, r).Worst
}

func reviewOf(tb testing.TB, r *replay.Recording) *Seat {
	report, err := Game(tb.Context(), r, func(Report) {})
	if err != nil {
		tb.Fatal(err)
	}
	return &report.Seats[0]
}

func TestSoundPlayInAnotherStyleIsNoMistake(t *testing.T) {
	for seed, name := range []string{"dt20", "dt20", "dt20", "bcts", "scorer"} {
		r, _ := scripted(t, name, game.Setup{Seed: uint64(seed)}, 0)
		if marks := len(mistakesOf(t, r)); marks > 3 || r.Summary.Stats.Pieces < gameLength {
			t.Errorf("%s, seed %d: %d marks in %d pieces", name, seed, marks, r.Summary.Stats.Pieces)
		}
	}
}

func TestRandomMovesAreMarked(t *testing.T) {
	for seed, mode := range []game.Mode{game.Classic, game.Classic, game.Classic, game.Ultra} {
		r, random := scripted(t, "dt20", game.Setup{Mode: mode, Seed: uint64(seed)}, 20)
		mistakes, hits := mistakesOf(t, r), 0
		for _, m := range mistakes {
			if random[m.Piece] {
				hits++
			}
			g := m.Arrival.Match().Game(0)
			if !robot.WithinReach(g, m.Better.Line[0]) || g.Stats().Pieces != m.Piece-1 {
				t.Errorf("%s, seed %d: no person could make the better move of piece %d", mode, seed, m.Piece)
			}
		}
		if hits < 8 || len(mistakes) > MostMistakes {
			t.Errorf("%s, seed %d: %d of %d marks are on random moves", mode, seed, hits, len(mistakes))
		}
	}
}

func TestOnlyThePlayersPiecesAreJudged(t *testing.T) {
	recorder := replaytest.Start(t, replay.Header{Setup: game.Setup{Mode: game.Versus}, Bots: replay.Labels{"any", "any"}})
	const robotPieces = 3
	for n := range 2 * robotPieces {
		if n == robotPieces {
			recorder.SetControl(0, replay.Person)
		}
		recorder.Match().Apply(recorder.Step, 1, game.Input{Action: game.Drop})
		recorder.Match().Apply(recorder.Step, 0, game.Input{Action: game.Drop})
	}
	mistakes := mistakesOf(t, replaytest.Finish(t, recorder))
	if len(mistakes) == 0 || mistakes[0].Piece <= robotPieces {
		t.Errorf("piling up in the middle gave %d marks, or one on the robot's pieces", len(mistakes))
	}
}

func TestAReviewCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	reached := 0
	_, err := Game(ctx, replaytest.Game(t, game.Setup{}, 20), func(sofar Report) {
		reached = sofar.Seats[0].Pieces
		if reached == 5 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) || reached != 5 {
		t.Errorf("stopped at piece 5, it reached %d with error %v", reached, err)
	}
}

func TestReasons(t *testing.T) {
	type place struct {
		kind   piece.Kind
		facing piece.Facing
		left   int8
	}
	const well = "#########."
	for _, c := range []struct {
		rows           []string
		played, better place
		want           Reason
	}{
		{[]string{"#........."}, place{piece.O, 0, 0}, place{piece.O, 0, 1}, Reason{{LeavesHoles, 1}}},
		{[]string{well, well, well}, place{piece.O, 0, 8}, place{piece.O, 0, 0}, Reason{{CoversWell, 0}, {LeavesHoles, 3}}},
		{[]string{"####......", well, well, well, well}, place{piece.I, 0, 4}, place{piece.I, piece.East, 9}, Reason{{MissesClear, 4}}},
		{[]string{well, well, well, well}, place{piece.I, 0, 0}, place{piece.I, piece.East, 9}, Reason{{MissesPerfectClear, 1}}},
		{[]string{"########.."}, place{piece.O, 0, 0}, place{piece.O, 0, 8}, Reason{{MissesClear, 1}, {LeavesRough, 0}}},
		{[]string{"##........", ".#........"}, place{piece.O, 0, 0}, place{piece.O, 0, 2}, Reason{{BuriesHole, 0}}},
		{[]string{"##.##.....", "##.##.....", "##.##....."}, place{piece.I, 0, 6}, place{piece.I, piece.East, 2}, Reason{{LeavesGap, 0}}},
		{nil, place{piece.I, piece.East, 1}, place{piece.I, 0, 0}, Reason{{MakesGap, 0}}},
		{nil, place{piece.I, piece.East, 4}, place{piece.I, 0, 0}, Reason{{StacksHigh, 3}, {LeavesRough, 0}}},
		{nil, place{piece.O, 0, 0}, place{piece.O, 0, 8}, Reason{{WorseForNext, 0}}},
	} {
		b, err := board.Parse(c.rows)
		if err != nil {
			t.Fatal(err)
		}
		dropped := func(at place) piece.Piece {
			p := piece.Piece{System: piece.Modern, Kind: at.kind, Facing: at.facing}
			return b.Dropped(p.Moved(at.left-p.Corner().X, board.Visible))
		}
		line := func(at place) []robot.Move { return []robot.Move{{Piece: dropped(at)}} }
		if got := reasonFor(&robot.Position{Board: b}, line(c.played), line(c.better), false); !slices.Equal(got, c.want) {
			t.Errorf("on %v: %v, want %v", c.rows, got, c.want)
		}
	}
}

func BenchmarkReview500Pieces(b *testing.B) {
	for _, mode := range []game.Mode{game.Classic, game.Ultra} {
		b.Run(mode.String(), func(b *testing.B) {
			r, random := scripted(b, "dt20", game.Setup{Mode: mode}, 20)
			if !random[gameLength] {
				b.Fatalf("the game ended before piece %d", gameLength)
			}
			for b.Loop() {
				mistakesOf(b, r)
			}
		})
	}
}

// typed records actions as a sim line does.
func typed(t *testing.T, setup game.Setup, rows []string, actions string) *replay.Recording {
	t.Helper()
	var err error
	setup.Board, err = board.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	recorder := replaytest.Start(t, replay.Header{Setup: setup, Untimed: true})
	for word := range strings.FieldsSeq(actions) {
		action, _ := game.ParseAction(word)
		recorder.Match().Apply(recorder.Step, 0, game.Input{Action: action})
	}
	return replaytest.Finish(t, recorder)
}

func TestAMissedChanceIsNamedWhereTheModePaysForIt(t *testing.T) {
	slot := []string{"####......", "###...####", "####.#####", "########.#"}
	for _, c := range []struct {
		mode           game.Mode
		rows           []string
		queue, actions string
		want           Flaw
	}{
		{game.Ultra, slot, "T O O O O O", "right right right right drop", Flaw{MissesSpin, 2}},
		{game.Marathon, []string{"######....", "######...."}, "O O S Z S Z", "left left left left drop", Flaw{MissesPerfectClear, 2}},
		{game.Sprint, slot, "T O O O O O", "right right right right drop", Flaw{}},
	} {
		var got Flaw
		for _, m := range mistakesOf(t, typed(t, game.Setup{Mode: c.mode, Queue: c.queue}, c.rows, c.actions)) {
			got = m.Reason[0]
		}
		if got != c.want {
			t.Errorf("%v on %v: %v, want %v", c.mode, c.rows, got, c.want)
		}
	}
}

func TestAccuracyIsHighForEveryStyleAndFallsAsPlayGetsWorse(t *testing.T) {
	for _, name := range []string{"scorer", "skilled", "clearer"} {
		r, _ := scriptedFor(t, name, game.Setup{Mode: game.Marathon}, 0, 80)
		if seat := reviewOf(t, r); seat.Accuracy() < 85 || seat.Mistakes > 2 {
			t.Errorf("%s has an accuracy of %d, and %d mistakes", name, seat.Accuracy(), seat.Mistakes)
		}
	}
	before := 101
	for _, every := range []int{0, 16, 5, 1} {
		r, _ := scriptedFor(t, "dt20", game.Setup{Mode: game.Sprint}, every, 100)
		accuracy := reviewOf(t, r).Accuracy()
		if accuracy >= before || every == 0 && accuracy < 85 || every == 1 && accuracy > 40 {
			t.Errorf("with one piece in %d at random the accuracy is %d, after %d", every, accuracy, before)
		}
		before = accuracy
	}
}

func TestEachPersonOfAMatchIsReviewed(t *testing.T) {
	recorder := replaytest.Start(t, replay.Header{Setup: game.Setup{Mode: game.Versus}, People: true})
	for range 6 {
		recorder.Match().Apply(recorder.Step, 1, game.Input{Action: game.Drop})
	}
	report, _ := Game(t.Context(), replaytest.Finish(t, recorder), func(Report) {})
	if first, second := report.Seats[0], report.Seats[1]; first.Pieces != 0 || second.Pieces != 6 || len(second.Worst) == 0 || second.Worst[0].Seat != 1 {
		t.Errorf("the seats have %d and %d pieces, and the second %d mistakes", first.Pieces, second.Pieces, second.Mistakes)
	}
}

func TestAHoldThatNobodyCouldForeseeIsNotJudged(t *testing.T) {
	rules := game.Sprint.Rules()
	rules.Name, rules.Previews = "Blind", 0
	mode, _ := game.NewMode(*rules)
	before, _ := game.New(game.Setup{Mode: mode, Queue: "I S"})
	after := before
	after.Apply(game.Hold)
	after.Apply(game.Drop)
	if got := (Case{Game: &before}).Judge(t.Context(), LastPlay(&after, true)); got.IsMistake || got.Loss != 0 {
		t.Errorf("got %+v", got)
	}
}
