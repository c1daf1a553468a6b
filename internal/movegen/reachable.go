package movegen

import (
	"slices"

	"tetris/board"
	"tetris/piece"
)

// Reachable is the generator of all that moves, quarter turns and soft drops
// reach with no gravity, tucks and spins included.
func Reachable(to []Placement, b *board.Board, from piece.Piece) []Placement {
	first, canSpin := len(to), from.Kind == piece.T && from.System == piece.Modern
	if !sweepable(b, from) {
		var f flood
		f.run(b, from, canSpin)
		if to = f.placements(to, from); canSpin {
			markSpins(to[first:], b, &f.reached)
		}
		return to
	}
	var (
		s       sweep
		reached [4]plane[int16]
	)
	if s.fall(b, from) || canSpin {
		s.turn(&reached, canSpin)
	}
	if to = s.placements(to, from); canSpin {
		markSpins(to[first:], b, &reached)
	}
	return to
}

func markSpins[C column](placements []Placement, b *board.Board, reached *[4]plane[C]) {
	for i := range placements {
		if t := placements[i].Piece; cornered(b, t) {
			placements[i].Spin = bestSpin(b, reached, t)
		}
	}
}

// count returns how many placements Reachable would find.
func count(b *board.Board, from piece.Piece) (placements int) {
	if !sweepable(b, from) {
		var buffer [usualPlacements]Placement
		return len(Reachable(buffer[:0], b, from))
	}
	var s sweep
	if s.fall(b, from) {
		var reached [4]plane[int16]
		s.turn(&reached, false)
	}
	for facing := range s.distinct {
		placements += s.found(facing).count()
	}
	return placements
}

// clearOf reports whether a piece is so far above a stack that it can take any
// facing and column. Only the places under overhangs are then left to search for.
func clearOf(top int, p piece.Piece) bool {
	const kickReach = 2 // how far below its matrix a Modern kick can carry a piece
	return top+kickReach*int(p.System) <= int(p.Y)
}

// Covered reports whether a piece lies under an overhang, where no plain drop reaches.
func Covered(b *board.Board, p piece.Piece) bool {
	cells := p.Cells()
	return slices.ContainsFunc(cells[:], func(c piece.Cell) bool { return b[c.X].Top() > int(c.Y) })
}

// Uncovered is Reachable without the placements that lie under other cells.
func Uncovered(to []Placement, b *board.Board, from piece.Piece) []Placement {
	first := len(to)
	to = Reachable(to, b, from)
	kept := slices.DeleteFunc(to[first:], func(placed Placement) bool {
		return placed.Spin != board.NoSpin || Covered(b, placed.Piece)
	})
	return to[:first+len(kept)]
}
