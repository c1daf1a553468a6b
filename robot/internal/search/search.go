// Package search looks ahead from a position to rank its moves.
//
// Through the pieces that are known it runs a beam: each layer plays one more
// piece from the best states of the layer before. Beyond them it averages over
// the pieces that could come. With no deadline, the result depends only on the
// position, the judge and the limits.
package search

import (
	"cmp"
	"context"
	"slices"

	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
)

// Move is a way to play the root's piece.
type Move struct {
	movegen.Placement
	Hold  bool
	Value eval.Value
	// reach counts the pieces that Value looked at. A move that dropped out
	// early ranks below one that did not.
	reach int
}

// Limits say how much a search looks at.
type Limits struct {
	// Depth is the number of pieces played, the one in play included.
	Depth int
	// Unknown is how many of them may lie past those that are known.
	Unknown int
	// Width is the number of states that each known piece is played from, unless there is a deadline.
	Width int
	// Guesses is the most states that an unknown piece is played from. The judge's prune margin may allow fewer.
	Guesses int
	// Margin widens that prune margin.
	Margin eval.Value
	// Odds are the least that a Guide's prior must give a placement for it to be judged. Zero judges all.
	Odds eval.Odds
}

// MaxUnknown is the most unknown pieces that are worth asking for: each costs some 30 times the one before.
const MaxUnknown = 3

// SetDepth sets Depth, and lets it reach past the known pieces.
func (l *Limits) SetDepth(pieces int) { l.Depth, l.Unknown = max(pieces, 1), MaxUnknown }

// Searcher holds the memory that searches reuse. It serves one goroutine.
type Searcher struct {
	Limits
	Judge    eval.Judge
	Generate movegen.Generator
	// Later, unless it is nil, takes Generate's place after the first piece.
	Later movegen.Generator
	// FromAbove says that pieces do not spawn but fall from above the well.
	FromAbove bool

	outlook eval.Outlook
	// guide is the judge, if it is one.
	guide      eval.Guide
	root       *Root
	turns      []turn
	moves      []Move
	trail      []step
	placements []movegen.Placement
	beam       beam
	spare      []*beam
	seen       stateSet
	landing    game.Landing
	framed     eval.State
	trials     []eval.State
}

// Rank returns the root's moves, best first, in memory that the next search
// reuses. If ctx has a deadline the beam is as wide as the time allows.
func (s *Searcher) Rank(ctx context.Context, root *Root) []Move {
	s.run(ctx, root)
	return s.sortedMoves()
}

// Best returns where Rank's first move puts a piece, if there is any move.
func (s *Searcher) Best(ctx context.Context, root *Root) (p piece.Piece, ok bool) {
	s.run(ctx, root)
	if len(s.moves) == 0 {
		return p, false
	}
	return slices.MinFunc(s.moves, bestFirst).Piece, true
}

func (s *Searcher) run(ctx context.Context, root *Root) {
	s.start(root, 0)
	known := min(s.Depth, len(s.turns))
	budget := newBudget(ctx, s.Width)
	for ply := 1; ply < known && s.beam.hasChildren(); ply++ {
		budget.startLayer(known - ply)
		s.advance(ply, &budget)
	}
	if unknown := min(s.Depth-known, s.Unknown); unknown > 0 && ctx.Err() == nil {
		s.guessOn(unknown)
	}
}

// Rate is like Rank, but follows every move by the best reply with the next
// piece, so that the values of all of them compare.
func (s *Searcher) Rate(root *Root) []Move {
	s.startUncapped(root)
	if len(s.turns) > 1 {
		s.beam.nextLayer()
		for parent, ok := s.beam.nextParent(s); ok; parent, ok = s.beam.nextParent(s) {
			s.moves[parent.move].Value = parent.earned + s.outlook.Death.Times(parent.discount)
			s.expand(&s.beam, s.turns[1])
		}
		s.backUp(2)
	}
	return s.sortedMoves()
}

func bestFirst(a, b Move) int {
	if a.reach != b.reach {
		return b.reach - a.reach
	}
	return cmp.Compare(b.Value, a.Value)
}

func (s *Searcher) sortedMoves() []Move {
	slices.SortStableFunc(s.moves, bestFirst)
	return s.moves
}

// advance plays one more known piece from the best states so far.
func (s *Searcher) advance(ply int, budget *budget) {
	s.seen.reset()
	s.beam.nextLayer()
	for budget.spend() {
		parent, ok := s.beam.nextParent(s)
		for ok && !s.seen.add(parent.Hash()) {
			parent, ok = s.beam.nextParent(s)
		}
		if !ok {
			break
		}
		s.expand(&s.beam, s.turns[ply])
	}
	s.backUp(ply + 1)
}

// backUp gives each move the value of its best child in the newest layer.
func (s *Searcher) backUp(reach int) {
	for i := range s.beam.children {
		c := &s.beam.children[i]
		s.moves[c.move].improve(c.value, reach)
	}
}

func (m *Move) improve(value eval.Value, reach int) {
	if reach > m.reach || value > m.Value {
		m.Value, m.reach = value, reach
	}
}
