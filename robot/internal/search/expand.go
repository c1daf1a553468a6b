package search

import (
	"slices"

	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/eval"
	"tetris/robot/internal/movegen"
)

// expand adds the children of the beam's newest parent.
func (s *Searcher) expand(b *beam, t turn) {
	parent := b.parent()
	if s.guide != nil && parent.later {
		parent.earned += s.guide.Exposure(&parent.State).Times(parent.discount)
	}
	held := parent.Held
	if s.deal(b, t.dealt, t, false) && s.root.Holds && held != piece.None && held != t.dealt.Kind {
		s.deal(b, piece.Piece{System: t.dealt.System, Kind: held}, t, true)
	}
}

// deal brings a piece into the well and plays it. It reports whether there was room.
func (s *Searcher) deal(b *beam, p piece.Piece, t turn, swaps bool) (ok bool) {
	if !s.FromAbove {
		p, ok = game.Spawn(&b.parent().Board, p)
		if !ok {
			return false
		}
	}
	s.play(b, p, t, swaps)
	return true
}

// play adds a child for each placement of p. Swaps says that p came out of
// hold, and that the turn's piece takes its place.
func (s *Searcher) play(b *beam, p piece.Piece, t turn, swaps bool) {
	parent := b.parent()
	b.turn = t
	generate := s.Generate
	if parent.later && s.Later != nil {
		generate = s.Later
	}
	s.placements = generate(s.placements[:0], &parent.Board, p)
	if s.guide != nil && s.Odds != 0 && (parent.later || s.root.Shortlists) {
		s.placements = s.guide.Shortlist(&parent.Board, s.placements, s.Odds)
	}
	if !parent.later && s.root.Also != nil {
		s.placements = withOthers(s.placements, s.root.Also, p.Kind)
	}
	first := len(b.children)
	s.trials = slices.Grow(s.trials[:0], len(s.placements))[:len(s.placements)]
	for _, placed := range s.placements {
		b.children = append(b.children, child{})
		last := len(b.children) - 1
		c := &b.children[last]
		c.placed, c.swaps, c.parent, c.move = placed, swaps, int32(len(b.parents)-1), parent.move
		c.value = s.follow(parent, c, t, &s.trials[last-first])
		if s.landing.LockedOut {
			b.children = b.children[:last]
		}
	}
	// Judging is a pass of its own: a board that was only just written is slow to read.
	for i := range b.children[first:] {
		c := &b.children[first+i]
		c.value = parent.earned + (c.value + s.Judge.Evaluate(&s.trials[i]).Times(s.outlook.Discount)).Times(parent.discount)
	}
}

// withOthers adds those placements of a kind that are new, or that have a better spin.
func withOthers(placements, others []movegen.Placement, kind piece.Kind) []movegen.Placement {
	for _, other := range others {
		i := slices.IndexFunc(placements, func(p movegen.Placement) bool { return p.Piece.Cells() == other.Piece.Cells() })
		switch {
		case other.Piece.Kind != kind:
		case i < 0:
			placements = append(placements, other)
		default:
			placements[i].Spin = max(placements[i].Spin, other.Spin)
		}
	}
	return placements
}

// follow works out the state that a child stands for, and returns its move's reward.
func (s *Searcher) follow(parent *node, c *child, t turn, to *eval.State) eval.Value {
	*to = parent.State
	to.Bag = t.bag
	if c.swaps {
		to.Held = t.dealt.Kind
	}
	if s.guide == nil {
		to.Play(s.root.Rules, c.placed, &s.landing)
		return s.Judge.Reward(&s.landing)
	}
	if s.guide.Won(&parent.State) {
		s.landing = game.Landing{}
		return 0
	}
	to.Play(s.root.Rules, c.placed, &s.landing)
	return s.guide.Reward(&s.landing) + s.guide.Effort(&parent.Board, c.placed, c.swaps)
}
