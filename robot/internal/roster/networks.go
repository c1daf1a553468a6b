package roster

import (
	"bytes"
	"fmt"
	"sync"

	"tetris/assets"
	"tetris/robot/internal/eval"
)

// The names of the trained robots, and of their networks.
const (
	Survivor = "survivor"
	Scorer   = "scorer"
	Fighter  = "fighter"
	Clearer  = "clearer"
)

// The names of the deep networks that fighter plays by, one for each goal. The
// small network of its own name is what the middle opponents play by.
const (
	Versus   = "versus"
	Attack   = "attack"
	Points   = "points"
	Marathon = "marathon"
	Dig      = "dig"
	League   = "league"
)

var (
	survivorNet, fighterNet          = shipped(Survivor), shipped(Fighter)
	versusNet, attackNet, clearerNet = shipped(Versus), shipped(Attack), shipped(Clearer)
	leagueNet                        = shipped(League)
	// casualNet is scorer's as it learns by default, in a lower well.
	casualNet                      = shipped("casual")
	pointsNet, marathonNet, digNet = shipped(Points), shipped(Marathon), shipped(Dig)
)

// scorerNet gets a bonus for a tetris. Without it the network is in no hurry to
// take one on a low stack, which costs it nothing but is poor advice.
var scorerNet = sync.OnceValue(func() eval.Network {
	net := shipped(Scorer)().(*eval.Net)
	net.Rewards.Clears[4] += eval.One / 2
	return net
})

// shipped reads built-in weights when they are first needed. A test reads them all.
func shipped(name string) func() eval.Network {
	return sync.OnceValue(func() eval.Network {
		text, _ := assets.Weights(name)
		net, err := eval.Read(bytes.NewReader(text))
		if err != nil {
			panic(fmt.Sprintf("the built-in weights of %s: %v", name, err))
		}
		return net
	})
}
