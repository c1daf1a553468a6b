package puzzle

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/replay"
	"tetris/internal/review"
	"tetris/robot"
)

var mistakeCount = flag.Int("puzzles", 24, "how many puzzles from mistakes are compared with the analysis and with Try it")

// sloppyGame has each seat's robot play, with one move in four at random.
func sloppyGame(t *testing.T, setup game.Setup) *replay.Recording {
	recorder := replaytest.Start(t, replay.Header{Setup: setup, People: true, Untimed: true})
	m, dice := recorder.Match(), rand.New(rand.NewPCG(setup.Seed, 0))
	player := robot.For(setup.Mode)
	player.SetDepth(2)
	for turn := 0; turn < 60*int(m.Seats()) && !m.Over(); turn++ {
		seat := game.Seat(turn) % m.Seats()
		g := m.Game(seat)
		moves := player.Rate(robot.See(g))
		keys := []robot.Key{{Action: game.Drop}}
		if len(moves) > 0 {
			if route, ok := robot.Route(g, moves[dice.IntN(len(moves))*(dice.IntN(4)/3)], robot.Untimed); ok {
				keys = route
			}
		}
		for _, key := range keys {
			m.Apply(recorder.Step, seat, game.Input{Action: key.Action})
		}
		for g.Delay() > 0 && !g.Over() {
			m.Advance(recorder.Step)
		}
	}
	return replaytest.Finish(t, recorder)
}

// playIn makes a move by keys in a copy of a game.
func playIn(g game.Game, m robot.Move) (review.Play, bool) {
	keys, ok := robot.Route(&g, m, robot.Untimed)
	for _, key := range keys {
		g.Apply(key.Action)
	}
	return review.LastPlay(&g, m.Hold), ok
}

func TestMarksAnalysisTryItAndPuzzlesGiveOneVerdict(t *testing.T) {
	modes := game.Modes()
	puzzles, moves := 0, 0
	for seed := uint64(0); puzzles < *mistakeCount; seed++ {
		setup := game.Setup{Mode: modes[seed%uint64(len(modes))], Seed: seed}
		if setup.Mode.MaxLevel() > 1 {
			setup.Level = 1 + int(seed*5)%setup.Mode.MaxLevel()
		}
		report, err := review.Game(t.Context(), sloppyGame(t, setup), func(review.Report) {})
		if err != nil {
			t.Fatal(err)
		}
		for _, seat := range report.Seats {
			for i := range seat.Worst {
				if m := &seat.Worst[i]; m.OnlyMove {
					puzzles, moves = puzzles+1, moves+compareVerdicts(t, m)
				}
			}
		}
	}
	t.Logf("%d moves in %d puzzles", moves, puzzles)
}

// compareVerdicts tries the analysis's first move, the mark's two and the robot's other favourites, on a card that has been stored.
func compareVerdicts(t *testing.T, m *review.Mistake) (tried int) {
	var card Card
	text, _ := json.Marshal(NewCard(m, time.Time{}, time.Time{}))
	if err := json.Unmarshal(text, &card); err != nil {
		t.Fatal(err)
	}
	adviser, position := robot.For(m.Game().Mode()), robot.See(m.Game())
	sound := []robot.Move{m.Better.Line[0]}
	if best := adviser.Analyse(t.Context(), position, robot.UsualTop).Candidates; len(best) > 0 {
		sound = append(sound, best[0].Line[0])
	}
	rated := adviser.Rate(position)
	inPuzzle, _ := game.MatchFrom(card.Position.Position)
	for i, move := range slices.Concat(sound, m.Played.Line[:1], rated[:min(len(rated), 6)]) {
		retried, reached := playIn(*m.Game(), move)
		solved, ok := playIn(*inPuzzle.Game(0), move)
		if !reached || !ok {
			continue
		}
		tried++
		verdict, _ := m.Retry(t.Context(), retried)
		accepted := !card.Judge(t.Context(), solved).IsMistake
		if accepted != (verdict >= review.Sound) || i < len(sound) && !accepted || i == len(sound) && accepted {
			t.Errorf("%v, piece %d, move %d: the puzzle accepts it: %v; Try it gives %d", position.Mode, m.Piece, i, accepted, verdict)
		}
	}
	if m.Played.Purpose == m.Better.Purpose && m.Played.Contrast == m.Better.Contrast {
		t.Errorf("%v, piece %d: both cards say %+v", position.Mode, m.Piece, m.Played.Purpose)
	}
	return tried
}
