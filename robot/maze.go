package robot

import (
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// maze explores, by fewest keys, the places that a piece can be steered to.
// It goes only as far as the move asked for needs, and on from there for the next.
type maze struct {
	rooms    []room
	explored int
	// seen has a bit for each row, by spin, facing and column of a piece's corner.
	seen [board.FullSpin + 1][4][board.Width]board.Rows
}

// room is a place, by the first way found to it.
type room struct {
	trial  trial
	stroke stroke
	from   int
}

var steering = [...]game.Action{game.TurnRight, game.TurnLeft, game.Left, game.Right, game.Down}

func (m *maze) reset(start *trial) {
	*m = maze{rooms: append(m.rooms[:0], room{trial: *start})}
	m.enters(&start.game)
}

// enters notes where a game's piece is, and reports whether that place is new.
func (m *maze) enters(g *game.Game) bool {
	p, _ := g.Piece()
	corner := p.Corner()
	rows := &m.seen[g.Spin()][p.Facing][corner.X]
	known := rows.Has(int(corner.Y))
	*rows |= 1 << corner.Y
	return !known
}

func (m *maze) find(target Move) ([]stroke, bool) {
	for i := 0; m.has(i); i++ {
		if strokes, ok := m.finish(i, target); ok {
			return strokes, true
		}
	}
	return nil, false
}

// has explores until there is a room of the given number, or nothing left to explore.
func (m *maze) has(room int) bool {
	for room >= len(m.rooms) && m.explored < len(m.rooms) {
		m.explore()
	}
	return room < len(m.rooms)
}

func (m *maze) explore() {
	for _, action := range steering {
		next := room{trial: m.rooms[m.explored].trial, from: m.explored}
		var result pressResult
		if next.stroke, result = next.trial.press(action); result == pressed && m.enters(&next.trial.game) {
			m.rooms = append(m.rooms, next)
		}
	}
	m.explored++
}

// finish returns the keys through a room, if a drop from there makes the move.
func (m *maze) finish(i int, target Move) (strokes []stroke, ok bool) {
	if p, _ := m.rooms[i].trial.game.Piece(); !above(p, target.Piece) {
		return nil, false
	}
	t := m.rooms[i].trial
	drop, result := t.press(game.Drop)
	if result == refused || !endOf(&t.game).fulfils(target) {
		return nil, false
	}
	if result == locked {
		strokes = append(strokes, drop)
	}
	for ; i > 0; i = m.rooms[i].from {
		strokes = append(strokes, m.rooms[i].stroke)
	}
	slices.Reverse(strokes)
	return strokes, true
}

func above(p, target piece.Piece) bool {
	return p.Corner().X == target.Corner().X && p.Shape().Cells == target.Shape().Cells
}
