package finesse

import (
	"slices"
	"testing"

	"tetris/internal/app/apptest"
	"tetris/internal/input"
	"tetris/piece"
)

func TestAFaultShowsTheShortestKeysAndBringsThePieceAgain(t *testing.T) {
	u := apptest.New(t, t.TempDir(), New)
	s := u.Scene().(*screen)
	place := piece.Piece{System: piece.Modern, Kind: piece.O, Cell: piece.Cell{X: 3}}
	s.deal(place)
	u.Tap(input.KeyLeft, input.KeyLeft, input.KeyRight, input.KeySpace)
	u.Expect("Too many keys")
	u.Expect("THE SHORTEST KEYS")
	u.Tap(input.KeyLeft, input.KeySpace)
	u.Expect("Right.")
	u.Close()
	if r := u.Profile.Record().Drill; r.Tried != 1 || r.Right != 0 || !slices.Equal(r.Weakest(), []piece.Piece{place}) {
		t.Errorf("the record is %+v", r)
	}
}
