package replay

import (
	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// The byte after opExtended has the bits nnkkksss: n more bytes follow, and k says what is done for seat s.
const (
	extSelect   = 0o000 // Seat bits count from this seat. With own clocks, a wait is its alone.
	extReceive  = 0o010
	extSwap     = 0o020
	extRaise    = 0o100 // and the hole
	extThreaten = 0o200 // and the rows and the hole
	extPlace    = 0o300 // and the bits 0ppffkkk of spin, facing and kind, and the matrix's x and y

	seatBits = 0o007
)

func payloadSize(code byte) int { return int(code >> 6) }

// packOrder writes any order but Leave, which the second format already had an operation for.
func packOrder(seat game.Seat, o game.Order) []byte {
	op := func(code byte, payload ...byte) []byte {
		return append([]byte{opExtended, code | byte(seat)}, payload...)
	}
	switch p := o.Piece; o.Kind {
	case game.Receive:
		return op(extReceive)
	case game.Swap:
		return op(extSwap)
	case game.Raise:
		return op(extRaise, o.Hole)
	case game.Threaten:
		return op(extThreaten, o.Rows, o.Hole)
	default:
		return op(extPlace, byte(o.Spin)<<5|byte(p.Facing)<<3|byte(p.Kind), byte(p.X), byte(p.Y))
	}
}

// unpackOrder gives no order for extSelect, and for a code that it does not know.
func unpackOrder(op []byte, system piece.System) (seat game.Seat, o game.Order) {
	switch seat = game.Seat(op[1] & seatBits); op[1] &^ seatBits {
	case extReceive:
		o.Kind = game.Receive
	case extSwap:
		o.Kind = game.Swap
	case extRaise:
		o = game.Order{Kind: game.Raise, Hole: op[2]}
	case extThreaten:
		o = game.Order{Kind: game.Threaten, Rows: op[2], Hole: op[3]}
	case extPlace:
		o = game.Order{Kind: game.Place, Spin: board.Spin(op[2] >> 5), Piece: piece.Piece{
			System: system, Kind: piece.Kind(op[2] & 7), Facing: piece.Facing(op[2] >> 3 & 3), Cell: piece.Cell{X: int8(op[3]), Y: int8(op[4])},
		}}
	}
	return seat, o
}

func isSelect(op []byte) bool { return op[0] == opExtended && op[1]&^seatBits == extSelect }
