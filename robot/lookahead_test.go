package robot

import (
	"testing"

	"tetris/board"
	"tetris/game"
)

func TestEveryFirstMoveGetsALineThatCanBePlayed(t *testing.T) {
	for _, mode := range []game.Mode{game.Classic, game.Versus, game.Sprint} {
		match, err := game.NewMatch(game.Setup{Mode: mode, Seed: 3})
		if err != nil {
			t.Fatal(err)
		}
		r, p := For(mode), See(match.Game(0))
		for _, first := range r.Rate(p) {
			_, line := r.lookAhead(&p, first, 2)
			if len(line) < len(p.Next) || line[0].Piece != first.Piece || line[0].Hold != first.Hold {
				t.Fatalf("%v: %+v leads to %+v", mode, first, line)
			}
			g := *match.Game(0)
			for _, move := range line {
				keys, ok := Route(&g, move, Untimed)
				if !ok {
					t.Fatalf("%v: %+v of %+v is out of reach", mode, move, line)
				}
				for _, key := range keys {
					g.Apply(key.Action)
				}
				for g.Delay() > 0 {
					g.Tick()
				}
			}
		}
	}
}

func TestSafetyFallsAsTheStackRises(t *testing.T) {
	stack := func(rows, waiting int) float64 {
		p := Position{WaitingGarbage: waiting}
		for y := range rows {
			p.Board.AddGarbage(3 * y % board.Width)
		}
		return safety(&p)
	}
	if empty, high, threatened, full := stack(0, 0), stack(14, 0), stack(14, 3), stack(21, 0); empty != 1 || high >= 1 || threatened >= high || full != 0 {
		t.Errorf("empty %v, high %v, with garbage waiting %v, full %v", empty, high, threatened, full)
	}
}
