package game

import (
	"encoding/json"

	"tetris/board"
)

// Layout is the cells that a mode's well starts with.
type Layout struct{ board.Well }

// MarshalJSON writes the rows, top first.
func (l Layout) MarshalJSON() ([]byte, error) { return json.Marshal(l.Text()) }

// UnmarshalJSON implements json.Unmarshaler.
func (l *Layout) UnmarshalJSON(text []byte) (err error) {
	var rows []string
	if err = json.Unmarshal(text, &rows); err == nil {
		l.Well, err = board.ParseStack(rows)
	}
	return err
}

// refill lays the layout's top row over each of the rows that a clear has taken
// from the top of it, but leaves out one that would then be full.
func (l *Layout) refill(b *board.Board, cleared int) {
	start := l.Board()
	top := start.Top()
	for y := max(0, top-cleared); y < top; y++ {
		refilled := *b
		for x := range refilled {
			refilled[x] |= start[x] >> (top - 1) << y
		}
		if refilled.FullRows() == 0 {
			*b = refilled
		}
	}
}
