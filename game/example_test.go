package game_test

import (
	"fmt"
	"log"
	"strings"

	"tetris/game"
)

func Example() {
	g, err := game.New(game.Setup{Mode: game.Marathon, Queue: "I I O T"})
	if err != nil {
		log.Fatal(err)
	}
	for _, action := range []game.Action{
		game.Left, game.Left, game.Left, game.Drop,
		game.Right, game.Right, game.Right, game.Drop,
	} {
		g.Apply(action)
	}

	// A game is a plain value, so a copy can try a move out.
	trial := g
	fmt.Println("a drop would clear:", trial.Apply(game.Drop).Has(game.Cleared))

	// Left alone, the piece falls and locks by itself.
	for !g.Tick().Has(game.Locked) {
		continue
	}
	fmt.Println("lines:", g.Stats().Lines, "seconds:", g.Stats().Ticks/game.Second)
	fmt.Println(strings.Join(g.Well().Text(), "\n"))
	// Output:
	// a drop would clear: true
	// lines: 1 seconds: 19
	// ....OO....
}

// dropper is a Source that drops a piece every second.
type dropper struct{}

func (dropper) Next(g *game.Game) (game.Input, bool) {
	due := g.Stats().Ticks >= game.Ticks(g.Stats().Pieces+1)*game.Second
	return game.Input{Action: game.Drop}, due
}

func ExampleMatch() {
	m, err := game.NewMatch(game.Setup{Mode: game.Versus, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for !m.Over() {
		m.Advance(nil, dropper{}) // The second seat has no source, and only waits.
	}
	fmt.Println("the first topped out:", m.Game(0).Outcome() == game.ToppedOut)
	fmt.Println("the second won:", m.Game(1).Outcome() == game.ReachedGoal)
	// Output:
	// the first topped out: true
	// the second won: true
}
