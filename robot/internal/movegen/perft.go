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
	pieces := make([]piece.Piece, len(queue))
	for i, kind := range queue {
		pieces[i], _ = game.Spawn(&board.Board{}, piece.Piece{System: piece.Modern, Kind: kind})
	}
	if len(pieces) == 0 {
		return 1
	}
	return perft(ctx, b, pieces)
}

// perft takes the pieces where they spawn in an empty well.
func perft(ctx context.Context, b *board.Board, queue []piece.Piece) (nodes uint64) {
	spawned, ok := queue[0], true
	if b.Top() > int(spawned.Y) {
		spawned, ok = game.Spawn(b, spawned)
	}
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
		after  board.Board // Declared in the loop, it would be on the heap.
	)
	for _, placed := range Reachable(buffer[:0], b, spawned) {
		after = *b
		after.Place(placed.Piece)
		after.ClearFullRows()
		nodes += perft(ctx, &after, queue[1:])
	}
	return nodes
}
