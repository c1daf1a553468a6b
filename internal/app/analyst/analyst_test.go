package analyst

import (
	"testing"
	"testing/synctest"

	"tetris/game"
	"tetris/robot"
)

func settle(a *Analyst, g *game.Game, target robot.Move) {
	for range 2 {
		a.Follow(g, target)
		synctest.Wait()
	}
}

func TestThePlanIsForTheMoveThatIsBeingMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, err := game.New(game.Setup{Mode: game.Ultra})
		if err != nil {
			t.Fatal(err)
		}
		player := &Player{Robot: robot.For(game.Ultra)}
		player.Shown.Store(true)
		a := New(player.Robot)
		defer a.Close()
		moves, _ := player.Moves(t.Context(), robot.See(&g))
		for _, c := range []struct {
			target robot.Move
			best   bool
		}{{moves[0], true}, {moves[len(moves)-1], false}} {
			settle(a, &g, c.target)
			first := a.Plan().Choices[0]
			if first.Line[0].Cells() != c.target.Piece.Cells() || (first.Loss == 0) != c.best || len(a.Plan().Choices) != choices {
				t.Errorf("for %v the plan is %+v", c.target, a.Plan())
			}
		}
	})
}
