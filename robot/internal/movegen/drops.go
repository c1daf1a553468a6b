package movegen

import (
	"tetris/board"
	"tetris/piece"
)

// Drops returns the generator of straight falls from above the well that
// leave no cell above the ceiling. It ignores where the piece is.
func Drops(ceiling int) Generator {
	return func(to []Placement, b *board.Board, from piece.Piece) []Placement {
		var heights [board.Width + 3]int
		for x, column := range b {
			heights[x] = column.Top()
		}
		for facing := range piece.Facing(4) {
			f := &formsOf(from)[facing]
			if f.twin != facing {
				continue
			}
			// Columns beyond the piece's width get an underside that nothing reaches.
			under := [4]int{board.Height, board.Height, board.Height, board.Height}
			for i := range f.Width {
				under[i] = int(f.undersides[i])
			}
			highest := ceiling - int(f.Height)
			for x := range min(board.Width, board.Width+1-int(f.Width)) {
				y := max(heights[x]-under[0], heights[x+1]-under[1], heights[x+2]-under[2], heights[x+3]-under[3])
				if y <= highest {
					to = append(to, Placement{Piece: f.at(from, facing, x, y)})
				}
			}
		}
		return to
	}
}
