package board

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const emptyCell = '.'

// Parse reads rows, top first, down to the floor. A dot is an empty cell and
// any other character a filled one. No row may be full.
func Parse(rows []string) (Board, error) {
	var b Board
	if len(rows) > Height {
		return b, fmt.Errorf("board has %d rows: the most is %d", len(rows), Height)
	}
	for i, row := range rows {
		if width := utf8.RuneCountInString(row); width != Width {
			return Board{}, fmt.Errorf("board row %d is %d cells wide: it must be %d", i+1, width, Width)
		}
		if !strings.ContainsRune(row, emptyCell) {
			return Board{}, fmt.Errorf("board row %d is full: leave an empty cell (%c) in it", i+1, emptyCell)
		}
		for x, cell := range []rune(row) {
			if cell != emptyCell {
				b[x] |= 1 << (len(rows) - 1 - i)
			}
		}
	}
	return b, nil
}

// Text returns the rows in the form that Parse reads, from the highest that
// has a cell. Each cell is its piece's letter, or # if no piece made it.
func (w *Well) Text() []string {
	rows := make([]string, 0, w.filled.Top())
	for y := w.filled.Top() - 1; y >= 0; y-- {
		var row strings.Builder
		for x := range Width {
			if kind, filled := w.At(x, y); filled {
				row.WriteString(kind.String())
			} else {
				row.WriteByte(emptyCell)
			}
		}
		rows = append(rows, row.String())
	}
	return rows
}
