package roster

import (
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/robot/internal/eval"
)

// level returns a stack of the given height, with a well at the right wall.
func level(height int) (b board.Board) {
	for x := range board.Width - 1 {
		b[x] = 1<<height - 1
	}
	return b
}

func TestSurvivorSlidesItsWellUpOnlyAsFarAsItMust(t *testing.T) {
	net := survivorNet().(*eval.Net)
	for height := range 16 {
		s := eval.State{Board: level(height)}
		net.Frame(&s, 0, board.Visible)
		lower := eval.State{Board: s.Board, Floor: s.Floor - 1, Ceiling: s.Ceiling - 1}
		if s.Ceiling-s.Floor != net.Rows || !net.Safe(&s) || s.Floor > 0 && net.Safe(&lower) {
			t.Errorf("a stack of %d rows is framed from %d to %d", height, s.Floor, s.Ceiling)
		}
		net.Frame(&s, 0, 7)
		if s.Floor != 0 || s.Ceiling != 7 {
			t.Errorf("a well of 7 rows is framed from %d to %d", s.Floor, s.Ceiling)
		}
	}
}

func TestScorerPlaysSafeWhenTheStackIsHigh(t *testing.T) {
	scorer, err := Find(Scorer)
	if err != nil {
		t.Fatal(err)
	}
	for height, want := range map[int]eval.Judge{0: scorerNet(), 4: scorerNet(), 16: survivorNet()} {
		if b := level(height); scorer.Approach(Situation{Rules: game.Classic.Rules(), Board: &b}).Judge != want {
			t.Errorf("the wrong judge for a stack of %d rows", height)
		}
	}
}

func TestInDangerScorerLooksAPieceFurtherThoughClassicShowsOnlyTwo(t *testing.T) {
	scorer, err := Find(Scorer)
	if err != nil {
		t.Fatal(err)
	}
	const known = 2
	for height, want := range map[int]int{4: 3, 16: 4} {
		b := level(height)
		limits := scorer.Approach(Situation{Rules: game.Classic.Rules(), Board: &b}).Limits
		if reach := min(limits.Depth, known+limits.Unknown); reach != want {
			t.Errorf("on a stack of %d rows it looks at %d pieces, want %d", height, reach, want)
		}
	}
}
