package piece

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestFourTurnsRestoreAnyMatrix(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := matrix{size: rapid.IntRange(2, 4).Draw(t, "size")}
		for i := range m.size * m.size {
			m.filled[i/m.size][i%m.size] = rapid.Bool().Draw(t, "cell")
		}
		if got := m.turned().turned().turned().turned(); got != m {
			t.Fatalf("got %v, want %v", got, m)
		}
	})
}

func TestATurnIsClockwise(t *testing.T) {
	if got, want := parseMatrix("#.. ### ...").turned(), parseMatrix(".## .#. .#."); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAShapeDescribesItsMatrix(t *testing.T) {
	for system := range matrices {
		for kind := range All.Kinds() {
			p, m := Piece{System: System(system), Kind: kind}, parseMatrix(matrices[system][kind])
			for range 4 {
				drawn, shape := matrix{size: m.size}, p.Shape()
				var columns [4]uint8
				var size Cell
				for i, cell := range p.Cells() {
					drawn.filled[m.size-1-int(cell.Y)][cell.X] = true
					columns[shape.Cells[i].X] |= 1 << shape.Cells[i].Y
					size = Cell{max(size.X, shape.Cells[i].X+1), max(size.Y, shape.Cells[i].Y+1)}
				}
				if drawn != m || columns != shape.Columns || size != (Cell{shape.Width, shape.Height}) {
					t.Errorf("%+v has the shape %+v, but the matrix %v", p, *shape, m)
				}
				p, m = p.Turned(Clockwise), m.turned()
			}
		}
	}
}

func TestFacingsThatCoverTheSamePlacesHaveEqualCells(t *testing.T) {
	for _, kind := range []Kind{I, S, Z} {
		north := Piece{System: Modern, Kind: kind}
		if south := north.Turned(Flip).Moved(0, 1); north.Cells() != south.Cells() {
			t.Errorf("%v: north covers %v, south %v", kind, north.Cells(), south.Cells())
		}
	}
}

func TestKicks(t *testing.T) {
	for _, c := range []struct {
		piece Piece
		turn  Turn
		want  []Cell
	}{
		{Piece{System: Modern, Kind: J, Facing: East}, Clockwise, []Cell{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
		{Piece{System: Modern, Kind: J, Facing: South}, Anticlockwise, []Cell{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
		{Piece{System: Modern, Kind: I}, Anticlockwise, []Cell{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
		{Piece{System: Modern, Kind: S, Facing: West}, Flip, []Cell{{0, 0}, {-1, 0}}},
		{Piece{System: Modern, Kind: O}, Clockwise, []Cell{{0, 0}}},
		{Piece{System: Classic, Kind: T}, Clockwise, []Cell{{0, 0}}},
	} {
		if got := c.piece.Kicks(c.turn); !slices.Equal(got, c.want) {
			t.Errorf("%+v by %d quarter turns: got %v, want %v", c.piece, c.turn, got, c.want)
		}
	}
}

func TestParseKind(t *testing.T) {
	for kind := range All.Kinds() {
		if got, err := ParseKind(strings.ToLower(kind.String())); got != kind || err != nil {
			t.Errorf("%v: got %v, %v", kind, got, err)
		}
	}
	for _, bad := range []string{"", "#", "X", "IO"} {
		if got, err := ParseKind(bad); err == nil {
			t.Errorf("%q was read as %v", bad, got)
		}
	}
}

func TestSet(t *testing.T) {
	s := Set(0).With(Z).With(I).With(T).With(None).Without(T)
	if got := slices.Collect(s.Kinds()); !slices.Equal(got, []Kind{I, Z}) || s.Len() != 2 {
		t.Errorf("got %v, of length %d", got, s.Len())
	}
	if !s.Has(Z) || s.Has(T) || All.Has(None) {
		t.Error("Has disagrees with Kinds")
	}
}
