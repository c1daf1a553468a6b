package robot_test

import (
	"testing"

	"tetris/game"
	"tetris/robot"
)

// BenchmarkPiece is all that a piece costs at the fast pace: search, route, actions and ticks.
func BenchmarkPiece(b *testing.B) {
	for name, setup := range map[string]game.Setup{
		"classic": {Level: 11}, "versus": {Mode: game.Versus}, "instant gravity": {Mode: game.Marathon, Level: 20},
	} {
		b.Run(name, func(b *testing.B) {
			m, pilot := newMatch(b, setup), robot.NewPilot(robot.For(setup.Mode), robot.Fast)
			for b.Loop() {
				play(m, pilot, m.Game(0).Stats().Pieces+1, nil)
			}
			if m.Over() {
				b.Fatal("topped out")
			}
		})
	}
}
