package bench

import (
	"context"

	"tetris/board"
	"tetris/piece"
	"tetris/robot/internal/movegen"
)

// Perft counts the ways to place a queue under Modern rules, with no hold,
// gravity or flip, and with rows clearing between pieces. A placement is a
// distinct set of cells. If ctx ends first, it returns the count so far.
func Perft(ctx context.Context, b *board.Board, queue []piece.Kind) uint64 {
	return movegen.Perft(ctx, b, queue)
}
