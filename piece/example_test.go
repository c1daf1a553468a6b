package piece_test

import (
	"fmt"

	"tetris/piece"
)

func Example() {
	t := piece.Piece{System: piece.Modern, Kind: piece.T, Cell: piece.Cell{X: 3}}
	fmt.Println(t.Kind, "covers", t.Cells())
	fmt.Println("turned:", t.Turned(piece.Clockwise).Cells())
	fmt.Println("kicks:", t.Kicks(piece.Clockwise))
	// Output:
	// T covers [{3 1} {4 1} {4 2} {5 1}]
	// turned: [{4 0} {4 1} {4 2} {5 1}]
	// kicks: [{0 0} {-1 0} {-1 1} {0 -2} {-1 -2}]
}
