package game

import (
	"slices"
	"strings"
	"testing"

	"tetris/piece"
)

func from(t *testing.T, p Position) *Game {
	t.Helper()
	m, err := MatchFrom(p)
	if err != nil {
		t.Fatal(err)
	}
	return m.Game(0)
}

func TestAPositionPlaysOnAsItsGameWould(t *testing.T) {
	for _, mode := range []Mode{Classic, Marathon} {
		g, _ := New(Setup{Mode: mode, Seed: 7, Relaxed: true})
		for _, a := range []Action{Hold, Left, Left, Left, Drop, Right, Right, Right, Drop, TurnRight} {
			g.Apply(a)
		}
		copied := from(t, g.Position())
		g.Apply(TurnLeft)
		for i := 0; !g.Over(); i++ {
			a := [...]Action{Left, Drop, Right, Right, Hold, Drop}[i%6]
			g.Apply(a)
			copied.Apply(a)
			if *copied.Well() != *g.Well() || !slices.Equal(copied.Previews(), g.Previews()) {
				t.Fatalf("%v differs after %d actions", mode, i+1)
			}
		}
	}
}

func TestWithoutGravityAPieceWaitsForEver(t *testing.T) {
	g := from(t, Position{Mode: Marathon})
	before, _ := g.Piece()
	for range 2 * maxAge {
		g.Tick()
	}
	if after, _ := g.Piece(); after != before || g.Stats().Pieces != 0 {
		t.Errorf("%v became %v", before, after)
	}
}

func TestAQueueThatEndsPlaysTheHeldPieceLast(t *testing.T) {
	g := from(t, Position{Mode: Marathon, Queue: []piece.Piece{{Kind: piece.T}, {Kind: piece.O}}, Dealing: Dealing{Ends: true}})
	g.Apply(Hold)
	g.Apply(Drop)
	if p, _ := g.Piece(); p.Kind != piece.T || g.CanHold() || len(g.Previews()) != 0 {
		t.Fatalf("the last piece is %v, hold is %v and the previews are %v", p.Kind, g.CanHold(), g.Previews())
	}
	g.Apply(Drop)
	if g.Outcome() != ReachedGoal || len(g.Position().Queue) != 0 {
		t.Errorf("the outcome is %v, with %v left", g.Outcome(), g.Position().Queue)
	}
}

func TestABadPositionIsRefused(t *testing.T) {
	for want, p := range map[string]Position{
		"level 21": {Level: 21}, "no hold": {Held: piece.T}, "no known kind": {Queue: make([]piece.Piece, 1)},
		"draws": {Dealing: Dealing{Draws: -1}}, "mode": {Mode: "nonsense"},
	} {
		if _, err := MatchFrom(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
