package fumen

import (
	"slices"

	"tetris/piece"
)

// Write returns pages as a fumen of version 115. It leaves out any cell or piece above the board.
func Write(pages []Page) string {
	w := writer{grid: newGrid(Rows)}
	for i := range pages {
		page := &pages[i]
		a := action{commented: page.Comment != w.captions.next, locks: page.Locks}
		if page.Piece.Kind != piece.None && onBoard(page.Piece, Rows) {
			a.piece = modern(page.Piece)
		}
		w.changeGrid(gridOf(&page.Well))
		w.action(a, i == 0)
		if a.commented {
			w.putComment(page.Comment)
		}
		w.captions.follow(page.Comment, a)
		w.grid.carryOut(a)
	}
	return w.text()
}

type writer struct {
	digits
	grid     grid
	captions captions
	// skipAt is where the digit is that counts unchanged pages, or zero after a page that changed.
	skipAt int
}

func (w *writer) changeGrid(to grid) {
	from, cells := w.grid, to.cells()
	w.grid = to
	unchanged := slices.Equal(from, to)
	if unchanged && w.skipAt > 0 && int(w.digits[w.skipAt]) < len(alphabet)-1 {
		w.digits[w.skipAt]++
		return
	}
	change := func(cell int) code { return *to.cell(cell) - *from.cell(cell) }
	for start, end := 0, 0; start < cells; start = end {
		for end < cells && change(end) == change(start) {
			end++
		}
		w.put(int(change(start)+grey)*cells+end-start-1, runDigits)
	}
	w.skipAt = 0
	if unchanged {
		w.skipAt = len(w.digits)
		w.put(0, skipDigits)
	}
}

func (w *writer) action(a action, usualColours bool) {
	n := 0
	for _, on := range [...]bool{!a.locks, a.commented, usualColours, a.mirror, a.rise} {
		n *= 2
		if on {
			n++
		}
	}
	var kind, facing, at int
	if a.piece.Kind != piece.None {
		kind, facing, at = int(codeOf(a.piece.Kind)), slices.Index(facings[:], a.piece.Facing), w.grid.number(anchor(a.piece))
	}
	w.put(((n*w.grid.cells()+at)*len(facings)+facing)*int(grey)+kind, actionDigits)
}
