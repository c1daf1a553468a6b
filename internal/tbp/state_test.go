package tbp

import (
	"testing"

	"tetris/game"
	"tetris/robot"
)

func TestABotIsToldEachCellsPiece(t *testing.T) {
	setup := game.Setup{Mode: game.Versus, Queue: "I"}
	setup.Board.AddGarbage(0)
	g, _ := game.New(setup)
	g.Apply(game.Drop)
	rows := stateOf(new(robot.See(&g))).start().Board
	if rows[0][0] != nil || *rows[0][3] != "G" || *rows[1][3] != "I" {
		t.Errorf("the garbage is %s and the piece %s", *rows[0][3], *rows[1][3])
	}
}
