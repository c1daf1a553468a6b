package search

import (
	"tetris/piece"
	"tetris/robot/internal/eval"
)

// guessOn values the beam's best states by the unknown pieces that follow them.
func (s *Searcher) guessOn(unknown int) {
	for len(s.spare) < unknown {
		s.spare = append(s.spare, &beam{})
	}
	s.beam.nextLayer()
	best, _ := s.beam.nextValue()
	first, ok := s.beam.nextParent(s)
	if !ok || !s.worthGuessing(&s.beam, best) {
		return // nothing could change the choice
	}
	s.moves[first.move].improve(s.expect(first, unknown), s.Depth)
	for s.worthGuessing(&s.beam, best) {
		n, _ := s.beam.nextParent(s)
		s.moves[n.move].improve(s.expect(n, unknown), s.Depth)
	}
}

func (s *Searcher) worthGuessing(b *beam, best eval.Value) bool {
	next, ok := b.nextValue()
	return ok && len(b.parents) < s.Guesses && next >= best-s.Judge.PruneMargin(best)-s.Margin
}

// expect returns a node's value over all that the next pieces could be.
func (s *Searcher) expect(n *node, pieces int) eval.Value {
	var buffer [piece.Z]eval.Value
	outcomes, b := buffer[:0], s.spare[pieces-1]
	for kind := range n.Bag.Kinds() {
		b.reset(node{State: n.State, later: true, discount: eval.One})
		s.expand(b, turn{piece.Piece{System: s.root.Rules.System, Kind: kind}, s.root.Rules.BagAfter(n.Bag, kind)})
		outcomes = append(outcomes, s.bestOf(b, pieces-1))
	}
	return n.earned + s.outlook.Expect(outcomes).Times(n.discount)
}

// bestOf returns the value of a beam's best child, looking the given pieces further.
func (s *Searcher) bestOf(b *beam, pieces int) eval.Value {
	if !b.hasChildren() {
		return s.outlook.Death
	}
	best := b.children[0].value
	for i := range b.children {
		best = max(best, b.children[i].value)
	}
	if pieces == 0 {
		return best
	}
	b.nextLayer()
	first, _ := b.nextParent(s)
	deeper := s.expect(first, pieces)
	for s.worthGuessing(b, best) {
		n, _ := b.nextParent(s)
		deeper = max(deeper, s.expect(n, pieces))
	}
	return deeper
}
