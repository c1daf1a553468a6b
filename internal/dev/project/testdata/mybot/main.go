// Mybot is the least that a bot in another module takes: it puts each piece
// as low as a straight drop can, and lets a pilot press the keys.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

type lowest struct{}

func (lowest) Moves(_ context.Context, p robot.Position) (moves []robot.Move, _ error) {
	for turns := range piece.Turn(4) {
		for dx := int8(-board.Width); dx < board.Width; dx++ {
			if moved := p.Piece.Turned(turns).Moved(dx, 0); p.Board.Fits(moved) {
				moves = append(moves, robot.Move{Piece: p.Board.Dropped(moved)})
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b robot.Move) int {
		return cmp.Compare(a.Piece.Corner().Y, b.Piece.Corner().Y)
	})
	return moves, nil
}

func main() {
	match, err := game.NewMatch(game.Setup{Mode: game.Marathon, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	pilot, g := robot.NewPilot(lowest{}, robot.Fast), match.Game(0)
	for !g.Over() && g.Stats().Pieces < 20 {
		match.Advance(nil, pilot)
	}
	fmt.Printf("placed %d pieces, topped out: %t\n", g.Stats().Pieces, g.Over())
}
