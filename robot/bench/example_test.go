package bench_test

import (
	"context"
	"fmt"
	"log"

	"tetris/game"
	"tetris/robot"
	"tetris/robot/bench"
)

func Example() {
	b := bench.Bench{Games: 2, Pieces: 50}
	report, err := b.Play(context.Background(), bench.Game{
		Mode: game.Classic, Pace: robot.Fast,
		NewPlayer: func() (robot.Player, error) { return robot.New("dt20") }, // or a Player of your own
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Pieces, "pieces,", report.ToppedOut, "top-outs")
	// Output: 100 pieces, 0 top-outs
}
