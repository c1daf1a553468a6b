package movegen

import (
	"context"
	"slices"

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
	c := counter{ctx: ctx, levels: make([]level, len(pieces))}
	return c.count(b, pieces)
}

// counter holds the memory of a perft.
type counter struct {
	ctx   context.Context
	swept swept
	// levels is indexed by the number of pieces still to come.
	levels []level
}

type level struct {
	placements []Placement
	boards     []board.Board
}

// count takes the pieces where they spawn in an empty well.
func (c *counter) count(b *board.Board, queue []piece.Piece) (nodes uint64) {
	spawned, ok := queue[0], true
	if len(queue) == 1 && sweepable(b, spawned) {
		return uint64(c.swept.run(b, spawned, false))
	}
	if b.Top() > int(spawned.Y) {
		spawned, ok = game.Spawn(b, spawned)
	}
	if !ok || len(queue) > 2 && c.ctx.Err() != nil {
		return 0
	}
	l := &c.levels[len(queue)-1]
	l.placements = Reachable(l.placements[:0], b, spawned)
	if len(queue) == 1 {
		return uint64(len(l.placements))
	}
	// The boards are made in a pass of their own: one that was only just written is slow to read.
	l.boards = slices.Grow(l.boards[:0], len(l.placements))[:len(l.placements)]
	for i, placed := range l.placements {
		after := &l.boards[i]
		*after = *b
		after.Place(placed.Piece)
		after.ClearFullRows()
	}
	for i := range l.boards {
		nodes += c.count(&l.boards[i], queue[1:])
	}
	return nodes
}
