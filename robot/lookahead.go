package robot

import (
	"tetris/robot/internal/movegen"
	"tetris/robot/internal/roster"
	"tetris/robot/internal/search"
)

// lookAhead makes a move and searches on through the known pieces, playing each
// from at most width states, so the result is the same on every machine. It
// returns a value that compares between the first moves of one position, and
// the best line, that move first. A line that tops out ends early. For a move
// that cannot be made or ends the game, the line is empty and the value is a top-out's.
func (r *Robot) lookAhead(p *Position, first Move, width int) (Value, []Move) {
	root := r.prepare(p, first)
	r.searcher.Width = width
	value, line := r.searcher.Line(root, search.Move{Placement: movegen.Placement{Piece: first.Piece, Spin: first.Spin}, Hold: first.Hold})
	return Value(value), exported(line)
}

// safety says how far a position is from a top-out, once its waiting garbage has
// risen: 0 is as good as lost, and 1 is as safe as an empty well.
func safety(p *Position) float64 { return roster.Safety(&p.Board, p.WaitingGarbage) }
