package board_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetris/board"
	"tetris/piece"
)

// anyBoard draws a stack of any height, in which full rows are common.
func anyBoard(t *rapid.T) (b board.Board) {
	const full = 1<<board.Width - 1
	row := rapid.OneOf(rapid.Just(full), rapid.IntRange(0, full))
	for y := range rapid.IntRange(0, board.Height).Draw(t, "height") {
		cells := row.Draw(t, "row")
		for x := range b {
			b[x] |= board.Rows(cells>>x&1) << y
		}
	}
	return b
}

// everyPiece lists a kind in every facing and place, in the well and around it.
func everyPiece(t *rapid.T) (all []piece.Piece) {
	p := piece.Piece{
		System: rapid.SampledFrom([]piece.System{piece.Classic, piece.Modern}).Draw(t, "system"),
		Kind:   rapid.SampledFrom(slices.Collect(piece.All.Kinds())).Draw(t, "kind"),
	}
	for p.Facing = range 4 {
		for p.X = -4; p.X <= board.Width; p.X++ {
			for p.Y = -4; p.Y <= board.Height; p.Y++ {
				all = append(all, p)
			}
		}
	}
	return all
}

func parse(t *testing.T, rows string) board.Board {
	t.Helper()
	b, err := board.Parse(strings.Fields(rows))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestBatchClearEqualsClearingRowByRow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		well := board.NewWell(anyBoard(t))
		for _, p := range everyPiece(t) {
			if p.Y%5 == 0 && well.Board().Fits(p) {
				well.Place(p)
			}
		}
		want, wantRows := well.Text(), board.Rows(0)
		for i, row := range want {
			if !strings.Contains(row, ".") {
				wantRows |= 1 << (len(want) - 1 - i)
			}
		}
		want = slices.DeleteFunc(want, func(row string) bool { return !strings.Contains(row, ".") })
		for len(want) > 0 && want[0] == ".........." {
			want = want[1:]
		}
		if rows := well.ClearFullRows(); rows != wantRows || !slices.Equal(well.Text(), want) {
			t.Fatalf("cleared %b, leaving %q; want %b, leaving %q", rows, well.Text(), wantRows, want)
		}
	})
}

func TestFitsAndDroppedAgreeWithSingleCellsAndSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(t)
		for _, p := range everyPiece(t) {
			fits := true
			for _, cell := range p.Cells() {
				fits = fits && cell.Y < board.Height && !b.Filled(int(cell.X), int(cell.Y))
			}
			if b.Fits(p) != fits {
				t.Fatalf("Fits(%+v) is %t", p, !fits)
			}
			if !fits {
				continue
			}
			rested := p
			for !b.Rests(rested) {
				rested.Y--
			}
			if got := b.Dropped(p); got != rested {
				t.Fatalf("%+v drops to %+v, but steps to %+v", p, got, rested)
			}
		}
	})
}

func TestTopAndHoles(t *testing.T) {
	b := parse(t, "#......... ..#....... .##.......")
	if b.Top() != 3 || b.Holes() != 2 {
		t.Errorf("top %d and %d holes, want 3 and 2", b.Top(), b.Holes())
	}
}

func TestGarbageLiftsCellsWithTheirKinds(t *testing.T) {
	var well board.Well
	well.Place(piece.Piece{System: piece.Modern, Kind: piece.O})
	fits := well.AddGarbage(9)
	if want := []string{"OO........", "OO........", "#########."}; !fits || !slices.Equal(well.Text(), want) {
		t.Errorf("got %q, %t; want %q", well.Text(), fits, want)
	}
	for top := 4; top <= board.Height+1; top++ {
		if fits := well.AddGarbage(0); fits != (top <= board.Height) || well.Board().Top() > board.Height {
			t.Fatalf("rising to %d rows reported %t, and left %d", top, fits, well.Board().Top())
		}
	}
}

func TestTurnSaysWhichSpinItMade(t *testing.T) {
	at := func(f piece.Facing, x, y int8) piece.Piece {
		return piece.Piece{System: piece.Modern, Kind: piece.T, Facing: f, Cell: piece.Cell{X: x, Y: y}}
	}
	for _, c := range []struct {
		name, rows string
		from, want piece.Piece
		turn       piece.Turn
		spin       board.Spin
	}{
		{"in the open", "", at(piece.North, 3, 5), at(piece.East, 3, 5), piece.Clockwise, board.NoSpin},
		{"into a slot", "#......... ...####### #.########", at(piece.East, 0, 0), at(piece.South, 0, 0), piece.Clockwise, board.FullSpin},
		{"against the wall", ".#########", at(piece.North, 0, 0), at(piece.East, -1, 0), piece.Clockwise, board.MiniSpin},
		{"by the fifth test", "##........ #......... #.######## #...###### #.########", at(piece.North, 1, 2), at(piece.East, 0, 0), piece.Clockwise, board.FullSpin},
	} {
		b := parse(t, c.rows)
		if got, spin, ok := b.Turn(c.from, c.turn); !ok || got != c.want || spin != c.spin {
			t.Errorf("%s: got %+v with spin %d, want %+v with %d", c.name, got, spin, c.want, c.spin)
		}
	}
}

func TestParseNamesTheBadRow(t *testing.T) {
	for want, rows := range map[string][]string{
		"row 2 is 9 cells wide": {"#.........", "#........"},
		"row 1 is full":         {"##########"},
		"has 41 rows":           slices.Repeat([]string{"#........."}, 41),
	} {
		if _, err := board.Parse(rows); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("#########./.T..█.....")
	f.Add("........../\xff.........")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := board.Parse(strings.Split(text, "/"))
		if err != nil {
			return
		}
		well := board.NewWell(b)
		if again, err := board.Parse(well.Text()); again != b || err != nil {
			t.Errorf("written as %q, which reads as %v, %v", well.Text(), again, err)
		}
		if b.Top() > board.Height || b.ClearFullRows() != 0 {
			t.Error("accepted a board that no game could have")
		}
	})
}
