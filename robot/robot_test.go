package robot_test

import (
	"bytes"
	"strings"
	"testing"

	"tetris/assets"
	"tetris/board"
	"tetris/game"
	"tetris/robot"
)

func newRobot(t *testing.T, name string) *robot.Robot {
	t.Helper()
	r, err := robot.New(name)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryRobotPlaysBothRuleSets(t *testing.T) {
	for _, name := range robot.Names() {
		for _, mode := range []game.Mode{game.Classic, game.Marathon} {
			m := newMatch(t, game.Setup{Mode: mode})
			play(m, robot.NewPilot(newRobot(t, name), robot.Fast), 70, nil)
			if lines := m.Game(0).Stats().Lines; lines < 15 && name != "novice" {
				t.Errorf("%s cleared %d lines of %s in 70 pieces", name, lines, mode)
			}
		}
	}
}

func TestTheRobotRescuesAHighAndRaggedStack(t *testing.T) {
	rows := strings.Fields(strings.Repeat("##.#####.# #.#######. ####.##### ", 4))
	ragged, err := board.Parse(append([]string{"#........#", "##...#...#"}, rows...))
	if err != nil {
		t.Fatal(err)
	}
	for _, mode := range []game.Mode{game.Classic, game.Marathon} {
		m := newMatch(t, game.Setup{Mode: mode, Board: ragged})
		play(m, robot.NewPilot(robot.For(mode), robot.Fast), 150, nil)
		if holes := m.Game(0).Board().Holes(); m.Over() || holes > ragged.Holes()/2 {
			t.Errorf("%s: over %v, with %d of %d holes left", mode, m.Over(), holes, ragged.Holes())
		}
	}
}

func TestModernWeightsAreRefusedByAClassicRobot(t *testing.T) {
	weights, _ := assets.Weights("fighter")
	if err := newRobot(t, "scorer").LoadWeights(bytes.NewReader(weights)); err == nil || !strings.Contains(err.Error(), "fighter") {
		t.Errorf("error %v, want one that names the robot to use", err)
	}
}
