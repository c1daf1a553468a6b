package robot_test

import (
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/robot"
	"tetris/robot/perfect"
)

func TestInUltraAPerfectClearThatTheKnownPiecesAllowIsTakenAndComesFirst(t *testing.T) {
	stack, err := board.Parse([]string{"#####....#", "######...#", "#######..#", "######...#"})
	if err != nil {
		t.Fatal(err)
	}
	possible := 0
	for seed := range uint64(40) {
		match, _ := game.NewMatch(game.Setup{Mode: game.Ultra, Seed: seed, Board: stack})
		g, player := match.Game(0), robot.For(game.Ultra)
		found, _ := perfect.Find(t.Context(), perfect.Known(robot.See(g)), perfect.Limits{MaxHeight: 4})
		if found.Moves == nil {
			continue
		}
		possible++
		if note := player.Analyse(t.Context(), robot.See(g), 1).Candidates[0].Note; note != "perfect clear in 3" {
			t.Errorf("seed %d: the best move %s", seed, note)
		}
		for pilot := robot.NewPilot(player, robot.Fast); g.Stats().Pieces < len(found.Moves); {
			match.Advance(nil, pilot)
		}
		if g.Board().Top() != 0 {
			t.Errorf("seed %d: it left %v", seed, g.Well().Text())
		}
	}
	if possible < 15 {
		t.Errorf("only %d deals allow a clear", possible)
	}
}

func TestClearerClearsAgainAndAgain(t *testing.T) {
	match, _ := game.NewMatch(game.Setup{Mode: game.Ultra})
	clearer, _ := robot.New("clearer")
	clears, pilot := 0, robot.NewPilot(clearer, robot.Fast)
	for match.Game(0).Stats().Pieces < 60 {
		match.Advance(func(s game.Step) {
			if s.Events.Has(game.Locked) && match.Game(0).LastLock().Perfect {
				clears++
			}
		}, pilot)
	}
	if clears < 4 {
		t.Errorf("%d perfect clears in 60 pieces", clears)
	}
}
