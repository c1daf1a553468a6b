package published

import (
	"math/rand/v2"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
)

func TestEachFeatureOnAWorkedBoard(t *testing.T) {
	b, err := board.Parse([]string{
		"#.#.......",
		"#.##....#.",
		"..#.#...#.",
		"#.###.###.",
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		weights Weights
		want    eval.Value
	}{
		"row transitions":    {Weights{RowTransitions: 1}, 2 + 4 + 6 + 8 + 6},
		"column transitions": {Weights{ColumnTransitions: 1}, 10 + 2 + 2},
		"holes":              {Weights{Holes: 1}, 2},
		"wells":              {Weights{Wells: 1}, (4 + 3 + 1) + 1 + 1 + (3 + 2 + 1)},
		"hole depth":         {Weights{HoleDepth: 1}, 2 + 1},
		"rows with holes":    {Weights{RowsWithHoles: 1}, 1},
		"diversity":          {Weights{Diversity: 1}, 5},
	} {
		if got := c.weights.Evaluate(&eval.State{Board: b, Ceiling: 5}); got != doubled*c.want {
			t.Errorf("%s: %d, want %d", name, got/doubled, c.want)
		}
	}
	upright := &game.Landing{Piece: piece.Piece{Kind: piece.I, Facing: piece.East, Cell: piece.Cell{Y: 1}}, Cleared: 0b1010}
	if got := (&Weights{LandingHeight: 100, ErodedCells: 1}).Reward(upright); got != doubled*(250+2*2) {
		t.Errorf("landing height and eroded cells: %d, want 254", got/doubled)
	}
}

func TestVectorCodeChoosesAsPlainGoDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, w := range []*Weights{&Dellacherie, &BCTS, &DT10, &DT20} {
		for _, ceiling := range []int{4, 10, 20, 23, board.Height} {
			var b board.Board
			chooser := NewChooser(w, ceiling)
			for i := range 3000 {
				kind := piece.I + piece.Kind(random.IntN(7))
				want, room := chooser.choosePlainly(&b, kind)
				if got, ok := chooser.Choose(&b, kind); ok != room || ok && got != want {
					t.Fatalf("%+v, %v under %d on %v: chose %+v, want %+v", *w, kind, ceiling, b, got, want)
				}
				if !room {
					b = board.Board{}
					continue
				}
				if random.IntN(2+i/100) == 0 { // random moves make the boards ragged
					want = chooser.drops[random.IntN(len(chooser.drops))].Piece
				}
				b.Place(want)
				b.ClearFullRows()
			}
		}
	}
}

func BenchmarkChooseBCTS(b *testing.B) {
	random, chooser := rand.New(rand.NewPCG(1, 2)), NewChooser(&BCTS, board.Visible)
	var well board.Board
	for b.Loop() {
		p, _ := chooser.Choose(&well, piece.I+piece.Kind(random.IntN(7)))
		well.Place(p)
		well.ClearFullRows()
	}
}
