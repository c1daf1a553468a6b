package board_test

import (
	"fmt"
	"log"
	"strings"

	"tetris/board"
	"tetris/piece"
)

func Example() {
	b, err := board.Parse([]string{
		"##........",
		"######...#",
	})
	if err != nil {
		log.Fatal(err)
	}
	well := board.NewWell(b)
	l := piece.Piece{System: piece.Modern, Kind: piece.L, Cell: piece.Cell{X: 6, Y: 18}}
	well.Place(well.Board().Dropped(l))
	fmt.Println("rows cleared:", well.ClearFullRows().Count())
	fmt.Println(strings.Join(well.Text(), "\n"))
	// Output:
	// rows cleared: 1
	// ##......L.
}
