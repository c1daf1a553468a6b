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
	for _, planned := range p.keys {
		keys = append(keys, planned.Key)
	}
	return keys, ok
}

// plan is a move with the keys that make it.
type plan struct {
	target Move
	keys   []plannedKey
}

// plannedKey is a key, with where the piece will be when it is pressed.
type plannedKey struct {
	Key
	from piece.Piece
}

// router finds keys by trying them on copies of the game, so that it knows
// nothing of gravity or lock delay itself.
type router struct {
	// searches holds the path searches of the present position; the rest of its capacity is for reuse.
	searches []pathSearch
}

// first plans the first of the moves that is within reach. Waited is the time
// that has already passed of the wait for the first key.
func (r *router) first(g *game.Game, moves []Move, pace tempo, waited game.Ticks) (plan, bool) {
	if _, inPlay := g.Piece(); !inPlay {
		return plan{}, false
	}
	r.searches = r.searches[:0]
	for _, m := range moves {
		for t, ok := pace, true; ok; t, ok = t.quicker() {
			start := trial{game: g.Foreseen(), tempo: t, waited: waited}
			if keys, ok := r.route(&start, m); ok {
				return plan{m, keys}, true
			}
		}
	}
	return plan{}, false
}

func (r *router) route(start *trial, m Move) ([]plannedKey, bool) {
	var opening []plannedKey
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
	keys, ok := direct(start, m)
	if !ok {
		keys, ok = r.pathSearch(start).find(m)
	}
	return append(opening, keys...), ok
}

// pathSearch returns the search from a trial, which other moves may have begun.
func (r *router) pathSearch(start *trial) *pathSearch {
	for i := range r.searches {
		if r.searches[i].nodes[0].trial == *start {
			return &r.searches[i]
		}
	}
	if len(r.searches) < cap(r.searches) {
		r.searches = r.searches[:len(r.searches)+1]
	} else {
		r.searches = append(r.searches, pathSearch{})
	}
	m := &r.searches[len(r.searches)-1]
	m.reset(start)
	return m
}

// turnings are the ways to face a piece, by fewest keys.
var turnings = [...][]game.Action{{}, {game.TurnRight}, {game.TurnLeft}, {game.TurnRight, game.TurnRight}}

// direct tries what nearly every move takes: turn, shift and drop.
func direct(start *trial, m Move) (best []plannedKey, found bool) {
	for _, turns := range turnings {
		faced, _ := start.game.Piece()
		for _, turn := range turns {
			faced = faced.Turned(turnOf(turn))
		}
		if faced.Shape().Cells != m.Piece.Shape().Cells {
			continue
		}
		if keys, ok := turnShiftDrop(*start, turns, m); ok && (!found || len(keys) < len(best)) {
			best, found = keys, true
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

func turnShiftDrop(t trial, turns []game.Action, m Move) ([]plannedKey, bool) {
	keys := make([]plannedKey, 0, 8)
	for {
		inPlay, _ := t.game.Piece()
		action := game.Drop
		switch dx := m.Piece.Corner().X - inPlay.Corner().X; {
		case len(keys) < len(turns):
			action = turns[len(keys)]
		case dx < 0:
			action = game.Left
		case dx > 0:
			action = game.Right
		}
		s, result := t.press(action)
		if result != late {
			keys = append(keys, s)
		}
		if result != pressed {
			return keys, result != refused && endOf(&t.game).fulfils(m)
		}
	}
}
