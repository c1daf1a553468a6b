package movegen

import (
	"tetris/board"
	"tetris/piece"
)

// Grounded is the generator for instant gravity, where the piece falls to
// rest at once and after every move or turn.
func Grounded(to []Placement, b *board.Board, from piece.Piece) []Placement {
	return grounded(to, b, from, quarterTurns[:])
}

// GroundedFlipping is Grounded with half turns.
func GroundedFlipping(to []Placement, b *board.Board, from piece.Piece) []Placement {
	return grounded(to, b, from, allTurns)
}

func grounded(to []Placement, b *board.Board, from piece.Piece, turns []piece.Turn) []Placement {
	var (
		visited [4][board.Width]board.Rows
		buffer  [128]piece.Piece
	)
	first, queue, shapes := len(to), buffer[:0], formsOf(from)
	visit := func(p piece.Piece, spin board.Spin) {
		if fallen := b.Dropped(p); fallen != p {
			p, spin = fallen, board.NoSpin
		}
		corner := p.Corner()
		row, column := board.Rows(1)<<corner.Y, corner.X
		if visited[p.Facing][column]&row != 0 {
			if spin != board.NoSpin {
				improveSpin(to[first:], p, spin)
			}
			return
		}
		queue = append(queue, p)
		listed := false
		for facing := range visited {
			listed = listed || shapes[facing].twin == shapes[p.Facing].twin && visited[facing][column]&row != 0
		}
		visited[p.Facing][column] |= row
		if !listed {
			to = append(to, Placement{p, spin})
		}
	}

	visit(from, board.NoSpin)
	for ; len(queue) > 0; queue = queue[1:] {
		for _, dx := range [...]int8{-1, 1} {
			if moved := queue[0].Moved(dx, 0); b.Fits(moved) {
				visit(moved, board.NoSpin)
			}
		}
		for _, turn := range turns {
			if turned, spin, ok := b.Turn(queue[0], turn); ok {
				visit(turned, spin)
			}
		}
	}
	return to
}

func improveSpin(placements []Placement, p piece.Piece, spin board.Spin) {
	for i := range placements {
		if placements[i].Piece == p {
			placements[i].Spin = max(placements[i].Spin, spin)
		}
	}
}
