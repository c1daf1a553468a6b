//go:build !amd64 || purego

package movegen

import (
	"tetris/board"
	"tetris/piece"
)

func (s *swept) run(b *board.Board, from piece.Piece, thorough bool) (placements int) {
	return s.runPlain(b, from, thorough)
}
