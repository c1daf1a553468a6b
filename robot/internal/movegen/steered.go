package movegen

import (
	"slices"

	"tetris/board"
	"tetris/piece"
)

// Steered returns a Generator like Reachable for a piece that falls a row for
// every few keys. It leaves out the columns that the piece cannot get to, by
// turning and then shifting, before a high stack is in its way.
func Steered(keysPerRow int) Generator {
	return func(to []Placement, b *board.Board, from piece.Piece) []Placement {
		first, forms := len(to), formsOf(from)
		to = Reachable(to, b, from)
		// columns has a bit for each x of the box's corner, by the first facing of each look.
		var columns [4]uint16
		for _, turns := range turnOrders {
			turned := falling{Piece: from, board: b, keysPerRow: keysPerRow}
			if !turned.turn(turns) {
				continue
			}
			for _, side := range [...]int8{-1, 1} {
				for p, fits := turned, true; fits; fits = p.press(p.Moved(side, 0)) {
					columns[forms[p.Facing].twin] |= 1 << p.Corner().X
				}
			}
		}
		kept := slices.DeleteFunc(to[first:], func(p Placement) bool {
			return columns[forms[p.Piece.Facing].twin]>>p.Piece.Corner().X&1 == 0
		})
		return to[:first+len(kept)]
	}
}

// turnOrders lead to each facing by the fewest quarter turns.
var turnOrders = [...][]piece.Turn{{}, {piece.Clockwise}, {piece.Anticlockwise}, {piece.Clockwise, piece.Clockwise}}

// falling is a piece that gravity lowers as keys are pressed.
type falling struct {
	piece.Piece
	board            *board.Board
	keysPerRow, keys int
}

func (f *falling) turn(turns []piece.Turn) bool {
	for _, turn := range turns {
		if !f.press(f.Turned(turn)) {
			return false
		}
	}
	return true
}

// press takes the piece to where a key would, and reports whether it got there before it locked.
func (f *falling) press(to piece.Piece) bool {
	if f.keys++; f.keys%f.keysPerRow == 0 {
		if f.board.Rests(f.Piece) {
			return false
		}
		to = to.Moved(0, -1)
	}
	f.Piece = to
	return f.board.Fits(to)
}
