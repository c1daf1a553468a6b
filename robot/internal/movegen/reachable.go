package movegen

import (
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// Reachable is the generator of all that moves, quarter turns and soft drops
// reach with no gravity, tucks and spins included.
func Reachable(to []Placement, b *board.Board, from piece.Piece) []Placement {
	first, canSpin := len(to), from.Kind == piece.T && from.System.Shapes() == piece.Modern
	if !sweepable(b, from) {
		var f flood
		f.run(b, from, canSpin)
		to = f.placements(to, from)
		if canSpin {
			markSpins(to[first:], b, &f.reached)
		}
		return to
	}
	var s swept
	s.run(b, from, canSpin)
	to = s.placements(to, from)
	if canSpin {
		markSpins(to[first:], b, &s.reached)
	}
	return to
}

// Flipping is Reachable with half turns.
func Flipping(to []Placement, b *board.Board, from piece.Piece) []Placement {
	first, canSpin := len(to), from.Kind == piece.T
	if !canSpin && b.Holes() == 0 && clearOf(b.Top(), from) {
		return Reachable(to, b, from) // A plain drop reaches every place.
	}
	f := flood{flips: true}
	f.run(b, from, canSpin)
	to = f.placements(to, from)
	if canSpin {
		markSpins(to[first:], b, &f.reached, piece.Flip)
	}
	return to
}

// For returns the generator of some rules, for keys without gravity or else under instant gravity.
// It uses flips only with the kicks that make them worth a look.
func For(rules *game.Rules, instant bool) Generator {
	generate, flips := Reachable, UsesFlips(rules)
	switch {
	case instant && flips:
		generate = GroundedFlipping
	case instant:
		generate = Grounded
	case flips:
		generate = Flipping
	}
	if rules.Spins == game.TSpins || rules.System.Shapes() == piece.Classic {
		return generate
	}
	if flips {
		return withSpins(generate, rules.Spins, allTurns)
	}
	return withSpins(generate, rules.Spins, quarterTurns[:])
}

// UsesFlips reports whether a robot thinks of half turns under some rules.
func UsesFlips(rules *game.Rules) bool { return rules.Flip && rules.System == piece.Plus }

func markSpins[C column](placements []Placement, b *board.Board, reached *[4]plane[C], others ...piece.Turn) {
	for i := range placements {
		if t := placements[i].Piece; cornered(b, t) {
			placements[i].Spin = b.BestSpin(t, func(from piece.Piece) bool { return reached[from.Facing&3].has(from.Corner()) }, others...)
		}
	}
}

// clearOf reports whether a piece is so far above a stack that it can take any
// facing and column. Only the places under overhangs are then left to search for.
func clearOf(top int, p piece.Piece) bool {
	return top+formsOf(p)[0].kickDepth <= int(p.Y)
}

// Uncovered is Reachable without the placements that lie under other cells.
func Uncovered(to []Placement, b *board.Board, from piece.Piece) []Placement {
	first := len(to)
	to = Reachable(to, b, from)
	kept := slices.DeleteFunc(to[first:], func(placed Placement) bool {
		return placed.Spin != board.NoSpin || b.Covers(placed.Piece)
	})
	return to[:first+len(kept)]
}

// withSpins changes the T-spins that a generator finds into those of another rule.
func withSpins(generate Generator, spins game.Spins, turns []piece.Turn) Generator {
	return func(to []Placement, b *board.Board, from piece.Piece) []Placement {
		first := len(to)
		to = generate(to, b, from)
		for i := first; i < len(to); i++ {
			p, spin := to[i].Piece, spins.Of(b, to[i].Piece, to[i].Spin)
			if spin <= to[i].Spin || p.Cells() != from.Cells() || comesBack(generate, b, from, turns) {
				to[i].Spin = spin
			}
		}
		return to
	}
}

// comesBack reports whether a piece that is stuck from the start can be turned out of its place, and into it again.
func comesBack(generate Generator, b *board.Board, from piece.Piece, turns []piece.Turn) bool {
	return slices.ContainsFunc(turns, func(turn piece.Turn) bool {
		turned, _, ok := b.Turn(from, turn)
		return ok && slices.ContainsFunc(generate(nil, b, turned), func(p Placement) bool { return p.Piece.Cells() == from.Cells() })
	})
}
