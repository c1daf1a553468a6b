package published

import (
	"math"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
)

// Chooser plays the research benchmark without lookahead. Where the processor
// allows, it weighs eight drops at a time. It serves one goroutine.
type Chooser struct {
	weights *Weights
	ceiling int
	drops   []movegen.Placement
	// Choose returns the first drop of the highest value.
	Choose choice
}

// choice says where to drop a piece. If it has no room, ok is false.
type choice func(b *board.Board, kind piece.Kind) (p piece.Piece, ok bool)

// classic are the rules that the published controllers play by.
var classic = game.Classic.Rules()

// NewChooser returns a chooser for a well of the given height.
func NewChooser(w *Weights, ceiling int) *Chooser {
	c := &Chooser{weights: w, ceiling: ceiling}
	c.Choose = c.quickest()
	return c
}

func (c *Chooser) choosePlainly(b *board.Board, kind piece.Kind) (chosen piece.Piece, ok bool) {
	c.drops = movegen.Drops(c.ceiling)(c.drops[:0], b, piece.Piece{Kind: kind})
	best := eval.Value(math.MinInt32)
	for _, drop := range c.drops {
		var l game.Landing
		after := eval.State{Board: *b, Ceiling: int8(c.ceiling)}
		after.Play(classic, drop, &l)
		if value := c.weights.Reward(&l) + c.weights.Evaluate(&after); value > best {
			best, chosen = value, drop.Piece
		}
	}
	return chosen, len(c.drops) > 0
}
