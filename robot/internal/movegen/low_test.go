package movegen

import (
	"maps"
	"math/rand/v2"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

func TestALowSweepAgreesWithThePlainRules(t *testing.T) {
	random, covered := rand.New(rand.NewPCG(5, 6)), 0
	for range 4000 {
		ceiling := LowRows - random.IntN(3)*random.IntN(3)
		filled := Low(random.Uint64()) & Low(random.Uint64()|random.Uint64()*uint64(random.IntN(2))) & Under(ceiling)
		b := filled.Board()
		from, _ := game.Spawn(&b, piece.Piece{System: piece.Modern, Kind: piece.I + piece.Kind(random.IntN(7))})
		want, got := walk(&b, from, false), restingPlaces{}
		for cells := range want {
			want[cells] = board.NoSpin
			if int(max(cells[0].Y, cells[1].Y, cells[2].Y, cells[3].Y)) >= ceiling {
				delete(want, cells)
			}
		}
		var s LowSweep
		s.Run(LowOf(&b), from, ceiling)
		for facing := range s.Facings {
			for rests := s.Rests[facing]; rests != 0; rests &= rests - 1 {
				p := LowPiece(from, s.Cells(facing, rests.First()))
				got[p.Cells()] = board.NoSpin
				if b.Covers(p) {
					covered++
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("%v under %d on %v:\ngot  %v\nwant %v", from.Kind, ceiling, b, got, want)
		}
	}
	if covered < 1000 {
		t.Errorf("only %d places lay under an overhang, too few to test them", covered)
	}
}
