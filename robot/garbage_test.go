package robot

import (
	"testing"

	"tetris/board"
	"tetris/piece"
)

func TestGarbageIsNoticedByTheCellsThatItAddsAndForgottenInANewGame(t *testing.T) {
	var w garbageWatch
	p := Position{Held: piece.T}
	step := func(change func(), want bool) {
		t.Helper()
		change()
		w.see(&p)
		if w.seen != want {
			t.Errorf("with %d cells, seen is %v", p.Board.Cells(), w.seen)
		}
	}
	step(func() { p.Board[0] = 0b1111 }, false)
	step(func() { p.Board[1] = 0b1111; p.Board.AddGarbage(5) }, true)
	step(func() { p.Board = board.Board{} }, true)
	step(func() { p.Held = piece.None }, false)
}
