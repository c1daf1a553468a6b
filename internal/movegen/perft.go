package movegen

import (
	"context"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// Perft counts the ways to place a queue under Modern rules, with rows
// clearing between pieces. A lock out counts like any other placement. If ctx
// ends first, it returns the count so far.
func Perft(ctx context.Context, b *board.Board, queue []piece.Kind) uint64 {
	if len(queue) == 0 {
		return 1
	}
	spawned, ok := game.Spawn(b, piece.Piece{System: piece.Modern, Kind: queue[0]})
	switch {
	case !ok:
		return 0
	case len(queue) == 1:
		return uint64(count(b, spawned))
	case len(queue) > 2 && ctx.Err() != nil:
		return 0
	}
	var (
		buffer [usualPlacements]Placement
		nodes  uint64
		after  board.Board // Declared in the loop, it would be on the heap.
	)
	for _, placed := range Reachable(buffer[:0], b, spawned) {
		after = *b
		after.Place(placed.Piece)
		after.ClearFullRows()
		nodes += Perft(ctx, &after, queue[1:])
	}
	return nodes
}
