package tbp

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

// lockedByKeys presses every key from every place in a real game, and returns the pieces that lock.
func lockedByKeys(start game.Game) map[piece.Piece]bool {
	locked, seen := map[piece.Piece]bool{}, map[piece.Piece]bool{}
	for games := []game.Game{start}; len(games) > 0; games = games[1:] {
		for _, key := range []game.Action{game.Left, game.Right, game.TurnLeft, game.TurnRight, game.Down, game.Drop} {
			g := games[0]
			if g.Apply(key).Has(game.Locked) {
				locked[g.LastLock().Piece] = true
			} else if p, _ := g.Piece(); !seen[p] {
				seen[p], games = true, append(games, g)
			}
		}
	}
	return locked
}

// allMoves offers every move that a robot knows, and keeps them as it named them.
type allMoves struct{ named []robot.Move }

func (a *allMoves) Moves(_ context.Context, p robot.Position) ([]robot.Move, error) {
	a.named = robot.For(game.Versus).Rate(p)
	return slices.Clone(a.named), nil
}

func TestEverySuggestedOrientationIsOneThatKeysReach(t *testing.T) {
	random, mended := rand.New(rand.NewPCG(1, 2)), 0
	for round := range 90 {
		var b board.Board
		for y := range 6 {
			for _, x := range random.Perm(board.Width)[:4] {
				b[x] |= 1 << y
			}
		}
		letter := "ISZ"[round%3:][:1]
		g, err := game.New(game.Setup{Mode: game.Versus, Board: b, Queue: letter + " " + letter})
		if err != nil {
			t.Fatal(err)
		}
		var (
			player allMoves
			got    suggestionMessage
		)
		position, reached := robot.See(&g), lockedByKeys(g)
		answer, _ := talk(t, &player, encoded(t, stateOf(&position).start()), suggest)
		if err := json.Unmarshal([]byte(answer), &got); err != nil || len(got.Moves) != len(player.named) {
			t.Fatalf("got %s, %v", answer, err)
		}
		for i, m := range got.Moves {
			p, err := m.Location.piece(&b)
			if err != nil || !reached[p] || p.Cells() != player.named[i].Piece.Cells() {
				t.Errorf("round %d: %v is not reached, or is not %+v (%v)", round, m.Location, player.named[i].Piece, err)
			}
			if p != player.named[i].Piece {
				mended++
			}
		}
	}
	if mended == 0 {
		t.Error("no move needed another facing, so the boards test too little")
	}
}
