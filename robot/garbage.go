package robot

import "tetris/piece"

// garbageWatch notices that an opponent is attacking, as a player does. The
// Tetris Bot Protocol never says so, but the board gains more cells than a piece has.
type garbageWatch struct {
	seen  bool
	cells int
}

func (w *garbageWatch) see(p *Position) {
	cells := p.Board.Cells()
	newGame := cells == 0 && p.Held == piece.None
	w.seen = !newGame && (w.seen || cells > w.cells+len(p.Piece.Cells()) || p.WaitingGarbage > 0)
	w.cells = cells
}
