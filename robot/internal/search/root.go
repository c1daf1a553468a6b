package search

import (
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
)

// Root is the position that a search starts from.
type Root struct {
	Rules *game.Rules
	// State's Bag holds what can follow the last of Next, and its Ceiling is the well's own.
	State eval.State
	Piece piece.Piece
	Next  []piece.Piece
	// Holds says that the rules have hold; CanHold, that this piece may use it.
	Holds, CanHold bool
	// Also holds first moves to consider even if the generator does not find them.
	Also []movegen.Placement
	// Shortlists lets a Guide leave out unlikely first moves too.
	Shortlists bool
}

// turn is a known piece, with what can follow it.
type turn struct {
	dealt piece.Piece
	bag   piece.Set
}

// start plays the first layer, whose children are the moves.
//
// An empty hold is treated as if it held the piece in play: either way the
// choice is between that piece and the next, and the other one waits.
func (s *Searcher) start(root *Root, leastCeiling int8) {
	s.root, s.outlook, s.framed = root, s.Judge.Outlook(), root.State
	s.guide, _ = s.Judge.(eval.Guide)
	s.Judge.Frame(&s.framed, leastCeiling, root.State.Ceiling)
	first := node{State: s.framed, discount: eval.One}
	next := piece.None
	if len(root.Next) > 0 {
		next = root.Next[0].Kind
	}
	other, fromQueue := game.AfterHold(first.Held, next)
	holds := root.CanHold && other != piece.None
	asIfHeld := holds && fromQueue
	s.layOutTurns(asIfHeld)
	if asIfHeld {
		first.Held = root.Piece.Kind
	}
	s.beam.reset(first)

	s.play(&s.beam, root.Piece, s.turns[0], asIfHeld)
	if asIfHeld || holds && other != root.Piece.Kind {
		s.deal(&s.beam, piece.Piece{System: root.Rules.System, Kind: other}, s.turns[0], !asIfHeld)
	}
	s.moves, s.trail = s.moves[:0], s.trail[:0]
	for i := range s.beam.children {
		c := &s.beam.children[i]
		c.move = uint16(i)
		s.moves = append(s.moves, Move{Placement: c.placed, Hold: c.swaps != asIfHeld, Value: c.value, reach: 1})
	}
}

// startUncapped is start with room for an upright I anywhere, so that a judge's own ceiling rules no move out.
func (s *Searcher) startUncapped(root *Root) {
	const tallest = 4
	s.start(root, int8(root.State.Board.Top()+tallest))
}

// layOutTurns lists the known pieces, and works back from the bag after the
// last of them to the bag after each.
func (s *Searcher) layOutTurns(skipFirst bool) {
	s.turns = s.turns[:0]
	if !skipFirst {
		s.turns = append(s.turns, turn{dealt: s.root.Piece})
	}
	for _, next := range s.root.Next {
		s.turns = append(s.turns, turn{dealt: next})
	}
	bag, rules := s.root.State.Bag, s.root.Rules
	for i := len(s.turns) - 1; i >= 0; i-- {
		s.turns[i].bag = bag
		bag = rules.BagBefore(bag, s.turns[i].dealt.Kind)
	}
}
