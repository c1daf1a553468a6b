package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"tetris/board"
	"tetris/internal/practice"
	"tetris/piece"
)

func TestAPositionIsReadAsPeopleTypeIt(t *testing.T) {
	flags := positionFlags{boardFlag: boardFlag{"#........./##........"}, Queue: " t, I\tl", Hold: "o "}
	got, err := flags.read(t.Context(), nil)
	if err != nil || got.board() != (board.Board{3, 1}) || got.held != piece.O || !slices.Equal(got.queue, []piece.Kind{piece.T, piece.I, piece.L}) {
		t.Errorf("got %v, %v", got, err)
	}
	for want, flags := range map[string]positionFlags{
		`--queue: unknown piece "X"`: {Queue: "TX"},
		`--hold: unknown piece "TI"`: {Hold: "TI"},
		"the most is 1000 pieces":    {Queue: strings.Repeat("I", practice.MaxQueue+1)},
	} {
		if _, err := flags.read(t.Context(), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}

func TestEachMoveIsShownOnTheBoardAsItThenStands(t *testing.T) {
	b, _ := board.Parse([]string{"######...."})
	line := []piece.Piece{
		{System: piece.Modern, Kind: piece.I, Cell: piece.Cell{X: 6, Y: -2}},
		{System: piece.Modern, Kind: piece.T, Cell: piece.Cell{X: 0, Y: -1}},
	}
	if got, want := drawMoves(b, line), "..........   .T........\n######IIII   TTT......."; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	got, _ := json.Marshal(reportMoves(line[1:]))
	if want := `[{"piece":"T","cells":[[0,0],[1,0],[1,1],[2,0]]}]`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
