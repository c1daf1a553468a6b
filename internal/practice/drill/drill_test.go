package drill

import (
	"math/rand/v2"
	"testing"

	"tetris/game"
	"tetris/piece"
)

func TestAWeakPlaceComesMoreOftenUntilItIsMended(t *testing.T) {
	var r Record
	weak, random := Places()[5], rand.New(rand.NewPCG(1, 2))
	picks := func() (count int) {
		for range 1000 {
			if r.Pick(random) == weak {
				count++
			}
		}
		return count
	}
	r.Note(weak, false)
	often := picks()
	r.Note(weak, true)
	r.Note(weak, true)
	if seldom := picks(); len(Places()) != 162 || often < 40 || seldom > 15 || len(r.Weakest()) != 0 {
		t.Errorf("of %d places, the weak one came %d times and then %d", len(Places()), often, seldom)
	}
}

func TestATryIsRightOnlyAtItsPlaceByTheFewestKeys(t *testing.T) {
	place := piece.Piece{System: piece.Modern, Kind: piece.O, Cell: piece.Cell{X: 3}}
	for _, c := range []struct {
		keys          []game.Action
		missed, fault bool
	}{{[]game.Action{game.Left}, false, false}, {nil, true, false}, {[]game.Action{game.Left, game.Left, game.Right}, false, true}} {
		try := Try{Place: place}
		match := try.Match()
		for _, a := range append(c.keys, game.Drop) {
			match.Apply(func(s game.Step) { try.Step(match.Game(0), s) }, 0, game.Input{Action: a})
		}
		if try.Missed != c.missed || (try.Fault != nil) != c.fault || len(try.Shortest()) != 1 {
			t.Errorf("%v gives %+v", c.keys, try)
		}
	}
}
