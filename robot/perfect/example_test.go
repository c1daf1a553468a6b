package perfect_test

import (
	"context"
	"fmt"

	"tetris/board"
	"tetris/piece"
	"tetris/robot/perfect"
)

func ExampleFind() {
	b, _ := board.Parse([]string{
		"#####....#",
		"######..##",
		"#######..#",
	})
	p := perfect.Position{Board: b, Queue: []piece.Kind{piece.I, piece.T, piece.Z}}
	found, _ := perfect.Find(context.Background(), p, perfect.Limits{})
	fmt.Println(found.Height, "rows")
	for _, m := range found.Moves {
		fmt.Println(m.Piece.Kind, m.Piece.Cells(), "hold:", m.Hold)
	}
	// Output:
	// 3 rows
	// I [{5 2} {6 2} {7 2} {8 2}] hold: false
	// Z [{6 1} {7 0} {7 1} {8 0}] hold: true
}

func ExampleCount() {
	b, _ := board.Parse([]string{
		"#####....#",
		"######...#",
		"#######..#",
		"######...#",
	})
	p := perfect.Position{Board: b}
	odds, _ := perfect.Count(context.Background(), p, perfect.Dealt(p, piece.All, 4), 4, nil)
	fmt.Println(odds.Solved, "of", odds.Total)
	// Output: 514 of 840
}
