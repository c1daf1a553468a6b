package robot_test

import (
	"context"
	"fmt"

	"tetris/game"
	"tetris/robot"
)

// The built-in robot plays a Sprint, by the same actions as a keyboard.
func Example() {
	match, err := game.NewMatch(game.Setup{Mode: game.Sprint, Seed: 1})
	if err != nil {
		panic(err)
	}
	pilot := robot.NewPilot(robot.For(game.Sprint), robot.Fast)
	for !match.Over() {
		match.Advance(nil, pilot)
	}
	fmt.Println("cleared 40 lines:", match.Game(0).Outcome() == game.ReachedGoal)
	// Output: cleared 40 lines: true
}

// leftist is a bot that puts every piece against the left wall.
type leftist struct{}

func (leftist) Moves(_ context.Context, p robot.Position) ([]robot.Move, error) {
	atWall := p.Piece.Moved(-p.Piece.Corner().X, 0)
	return []robot.Move{{Piece: p.Board.Dropped(atWall)}}, nil
}

// A bot of your own only chooses places; the pilot finds the keys.
func ExamplePlayer() {
	match, err := game.NewMatch(game.Setup{Mode: game.Marathon, Queue: "T O I"})
	if err != nil {
		panic(err)
	}
	pilot := robot.NewPilot(leftist{}, robot.Calm)
	for match.Game(0).Stats().Pieces < 3 {
		match.Advance(nil, pilot)
	}
	for _, row := range match.Game(0).Well().Text() {
		fmt.Println(row)
	}
	// Output:
	// IIII......
	// OO........
	// OO........
	// .T........
	// TTT.......
}
