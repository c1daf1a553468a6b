package robot

import (
	"tetris/game"
	"tetris/piece"
)

// Key is an action, and the ticks that pass before it.
type Key struct {
	Wait   game.Ticks
	Action game.Action
}

// Route returns the keys that make a move from the game as it stands, under its
// gravity. The last is a hard drop, unless gravity locks the piece first. If
// the move is out of reach at that pace, ok is false.
func Route(g *game.Game, m Move, pace Pace) (keys []Key, ok bool) {
	p, ok := new(router).first(g, []Move{m}, pace.tempo(), 0)
	for _, s := range p.strokes {
		keys = append(keys, s.Key)
	}
	return keys, ok
}

// plan is a move with the keys that make it.
type plan struct {
	target  Move
	strokes []stroke
}

// stroke is a key, with where the piece will be when it is pressed.
type stroke struct {
	Key
	from piece.Piece
}

// router finds keys by trying them on copies of the game, so that it knows
// nothing of gravity or lock delay itself.
type router struct {
	// mazes holds the explorations of the present position; the rest of its capacity is for reuse.
	mazes []maze
}

// first plans the first of the moves that is within reach. Waited is the time
// that has already passed of the wait for the first key.
func (r *router) first(g *game.Game, moves []Move, pace tempo, waited game.Ticks) (plan, bool) {
	if _, inPlay := g.Piece(); !inPlay {
		return plan{}, false
	}
	r.mazes = r.mazes[:0]
	for _, m := range moves {
		for t, ok := pace, true; ok; t, ok = t.quicker() {
			start := trial{game: *g, tempo: t, waited: waited}
			if strokes, ok := r.route(&start, m); ok {
				return plan{m, strokes}, true
			}
		}
	}
	return plan{}, false
}

func (r *router) route(start *trial, m Move) ([]stroke, bool) {
	var opening []stroke
	if m.Hold {
		s, result := start.press(game.Hold)
		if result != pressed {
			return nil, false
		}
		opening = append(opening, s)
	}
	if inPlay, _ := start.game.Piece(); inPlay.Kind != m.Piece.Kind || !start.game.Board().Fits(m.Piece) || !start.game.Board().Rests(m.Piece) {
		return nil, false
	}
	strokes, ok := direct(start, m)
	if !ok {
		strokes, ok = r.maze(start).find(m)
	}
	return append(opening, strokes...), ok
}

// maze returns the exploration from a trial, which other moves may have begun.
func (r *router) maze(start *trial) *maze {
	for i := range r.mazes {
		if r.mazes[i].rooms[0].trial == *start {
			return &r.mazes[i]
		}
	}
	if len(r.mazes) < cap(r.mazes) {
		r.mazes = r.mazes[:len(r.mazes)+1]
	} else {
		r.mazes = append(r.mazes, maze{})
	}
	m := &r.mazes[len(r.mazes)-1]
	m.reset(start)
	return m
}

// turnings are the ways to face a piece, by fewest keys.
var turnings = [...][]game.Action{{}, {game.TurnRight}, {game.TurnLeft}, {game.TurnRight, game.TurnRight}}

// direct tries what nearly every move takes: turn, shift and drop.
func direct(start *trial, m Move) (best []stroke, found bool) {
	for _, turns := range turnings {
		faced, _ := start.game.Piece()
		for _, turn := range turns {
			faced = faced.Turned(turnOf(turn))
		}
		if faced.Shape().Cells != m.Piece.Shape().Cells {
			continue
		}
		if strokes, ok := turnShiftDrop(*start, turns, m); ok && (!found || len(strokes) < len(best)) {
			best, found = strokes, true
		}
	}
	return best, found
}

func turnOf(a game.Action) piece.Turn {
	if a == game.TurnLeft {
		return piece.Anticlockwise
	}
	return piece.Clockwise
}

func turnShiftDrop(t trial, turns []game.Action, m Move) ([]stroke, bool) {
	strokes := make([]stroke, 0, 8)
	for {
		inPlay, _ := t.game.Piece()
		action := game.Drop
		switch dx := m.Piece.Corner().X - inPlay.Corner().X; {
		case len(strokes) < len(turns):
			action = turns[len(strokes)]
		case dx < 0:
			action = game.Left
		case dx > 0:
			action = game.Right
		}
		s, result := t.press(action)
		if result != late {
			strokes = append(strokes, s)
		}
		if result != pressed {
			return strokes, result != refused && endOf(&t.game).fulfils(m)
		}
	}
}
