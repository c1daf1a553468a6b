package tbp

import (
	"slices"
	"strings"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

// positionOf returns the start of a Versus game on the given rows.
func positionOf(tb testing.TB, rows, queue string) robot.Position {
	tb.Helper()
	b, err := board.Parse(strings.Fields(rows))
	if err != nil {
		tb.Fatal(err)
	}
	g, err := game.New(game.Setup{Mode: game.Versus, Board: b, Queue: queue})
	if err != nil {
		tb.Fatal(err)
	}
	return robot.See(&g)
}

// TestALocationIsTheCentreOfTrueRotation uses the specification's own terms:
// the cells of a piece facing north, turned about its centre.
func TestALocationIsTheCentreOfTrueRotation(t *testing.T) {
	north := map[string][4][2]int8{
		"I": {{-1, 0}, {0, 0}, {1, 0}, {2, 0}}, "O": {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
		"T": {{-1, 0}, {0, 0}, {1, 0}, {0, 1}}, "L": {{-1, 0}, {0, 0}, {1, 0}, {1, 1}},
		"J": {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}, "S": {{-1, 0}, {0, 0}, {0, 1}, {1, 1}},
		"Z": {{-1, 1}, {0, 1}, {0, 0}, {1, 0}},
	}
	for letter, offsets := range north {
		for _, orientation := range []string{"north", "east", "south", "west"} {
			l := location{letter, orientation, 4, 7}
			p, err := l.piece(new(board.Board))
			cells := p.Cells()
			for i, o := range offsets {
				if err != nil || !slices.Contains(cells[:], piece.Cell{X: 4 + o[0], Y: 7 + o[1]}) {
					t.Errorf("%v covers %v, %v", l, cells, err)
				}
				offsets[i] = [2]int8{o[1], -o[0]}
			}
			if back := moveOf(robot.Move{Piece: p}).Location; back != l {
				t.Errorf("%v is written back as %v", l, back)
			}
		}
	}
}

const tSlot = "##........ #...###### ##.#######"

func TestAPlaceGetsTheBestSpinThatItsCellsAllow(t *testing.T) {
	p := positionOf(t, tSlot, "T O")
	for claimed, want := range map[move][]board.Spin{
		{location{"T", "south", 2, 1}, "none"}: {board.FullSpin, board.MiniSpin, board.NoSpin},
		{location{"T", "north", 7, 2}, "full"}: {board.NoSpin},
		{location{"O", "north", 7, 2}, "full"}: {board.NoSpin},
	} {
		moves, err := readSuggestion([]move{claimed}, &p)
		var got []board.Spin
		for _, m := range moves {
			got = append(got, m.Spin)
		}
		if err != nil || !slices.Equal(got, want) || moves[0].Hold != (claimed.Location.Type == "O") {
			t.Errorf("%v: got %+v, %v; want the spins %v", claimed, moves, err, want)
		}
	}
}

func TestAnIllegalMoveIsNamedUnlessALegalOneFollows(t *testing.T) {
	p, legal := positionOf(t, "", "T O I"), move{Location: location{"T", "north", 4, 0}}
	for l, want := range map[location]string{
		{"X", "north", 4, 0}:   "no such piece",
		{"T", "up", 4, 0}:      "no such orientation",
		{"T", "north", 0, 0}:   "does not fit",
		{"T", "north", 260, 0}: "does not fit",
		{"T", "north", 4, 5}:   "in the air",
		{"I", "north", 4, 0}:   "neither in play nor",
	} {
		if _, err := readSuggestion([]move{{Location: l}}, &p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", l, err, want)
		}
		if moves, err := readSuggestion([]move{{Location: l}, legal}, &p); len(moves) != 1 || err != nil {
			t.Errorf("%v and then a legal move: got %v, %v", l, moves, err)
		}
	}
}
