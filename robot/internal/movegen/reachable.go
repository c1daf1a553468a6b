package movegen

import (
	"slices"

	"tetris/board"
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

func markSpins[C column](placements []Placement, b *board.Board, reached *[4]plane[C]) {
	for i := range placements {
		if t := placements[i].Piece; cornered(b, t) {
			placements[i].Spin = b.BestSpin(t, func(from piece.Piece) bool { return reached[from.Facing&3].has(from.Corner()) })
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

// WithoutSpins returns a generator for rules under which no turn is a spin.
func WithoutSpins(generate Generator) Generator {
	return func(to []Placement, b *board.Board, from piece.Piece) []Placement {
		first := len(to)
		to = generate(to, b, from)
		for i := first; i < len(to); i++ {
			to[i].Spin = board.NoSpin
		}
		return to
	}
}
