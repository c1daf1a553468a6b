package movegen

import (
	"slices"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

func TestOverALowStackASteeredPieceGetsEverywhere(t *testing.T) {
	b := board.Board{0b1111, 0b1011, 0b11, 0b1, 0, 0b111, 0b111, 0b11111, 0b1, 0}
	for kind := range piece.All.Kinds() {
		from, _ := game.Spawn(&b, piece.Piece{System: piece.Classic, Kind: kind})
		if got, want := Steered(3)(nil, &b, from), Reachable(nil, &b, from); !slices.Equal(got, want) {
			t.Errorf("%v has %d placements, want %d", kind, len(got), len(want))
		}
	}
}

func TestATowerStopsAPieceThatFallsTooFastToPassOverIt(t *testing.T) {
	b := board.Board{1: 1<<18 - 1}
	from, _ := game.Spawn(&b, piece.Piece{System: piece.Classic, Kind: piece.O})
	for keysPerRow, want := range map[int]int8{3: 2, 60: 0} {
		leftmost := int8(board.Width)
		for _, p := range Steered(keysPerRow)(nil, &b, from) {
			leftmost = min(leftmost, p.Piece.Corner().X)
		}
		if leftmost != want {
			t.Errorf("at %d keys a row it gets to column %d, want %d", keysPerRow, leftmost, want)
		}
	}
}
