package robot

import (
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot/internal/movegen"
)

// pathSearch explores, by fewest keys, the places that a piece can be steered to.
// It goes only as far as the move asked for needs, and on from there for the next.
type pathSearch struct {
	nodes    []node
	explored int
	// keys is how many of steering it tries.
	keys int
	// seen has a bit for each row, by spin, facing and column of a piece's corner.
	seen [board.FullSpin + 1][4][board.Width]board.Rows
}

// node is a place, by the first way found to it.
type node struct {
	trial trial
	key   plannedKey
	from  int
}

var steering = [...]game.Action{game.TurnRight, game.TurnLeft, game.Left, game.Right, game.Down, game.Flip}

func (s *pathSearch) reset(start *trial) {
	*s = pathSearch{nodes: append(s.nodes[:0], node{trial: *start}), keys: len(steering)}
	if !movegen.UsesFlips(start.game.Mode().Rules()) {
		s.keys--
	}
	s.visit(&start.game)
}

// visit notes where a game's piece is, and reports whether that place is new.
func (s *pathSearch) visit(g *game.Game) bool {
	p, _ := g.Piece()
	corner := p.Corner()
	rows := &s.seen[g.Spin()][p.Facing][corner.X]
	known := rows.Has(int(corner.Y))
	*rows |= 1 << corner.Y
	return !known
}

func (s *pathSearch) find(target Move) ([]plannedKey, bool) {
	for i := 0; s.has(i); i++ {
		if keys, ok := s.finish(i, target); ok {
			return keys, true
		}
	}
	return nil, false
}

// has explores until there is a node of the given number, or nothing left to explore.
func (s *pathSearch) has(index int) bool {
	for index >= len(s.nodes) && s.explored < len(s.nodes) {
		s.explore()
	}
	return index < len(s.nodes)
}

func (s *pathSearch) explore() {
	for _, action := range steering[:s.keys] {
		next := node{trial: s.nodes[s.explored].trial, from: s.explored}
		var result pressResult
		next.key, result = next.trial.press(action)
		if result == pressed && s.visit(&next.trial.game) {
			s.nodes = append(s.nodes, next)
		}
	}
	s.explored++
}

// finish returns the keys through a node, if a drop from there makes the move.
func (s *pathSearch) finish(i int, target Move) (keys []plannedKey, ok bool) {
	if p, _ := s.nodes[i].trial.game.Piece(); !above(p, target.Piece) {
		return nil, false
	}
	t := s.nodes[i].trial
	drop, result := t.press(game.Drop)
	if result == refused || !endOf(&t.game).fulfils(target) {
		return nil, false
	}
	if result == locked {
		keys = append(keys, drop)
	}
	for ; i > 0; i = s.nodes[i].from {
		keys = append(keys, s.nodes[i].key)
	}
	slices.Reverse(keys)
	return keys, true
}

func above(p, target piece.Piece) bool {
	return p.Corner().X == target.Corner().X && p.Shape().Cells == target.Shape().Cells
}
