package robot

import (
	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// trial is a copy of a game that keys are tried on.
type trial struct {
	game     game.Game
	tempo    tempo
	previous game.Action
	waited   game.Ticks
}

type pressResult uint8

const (
	pressed pressResult = iota
	refused             // the key changed nothing, or the game ended without a lock
	locked              // the key locked the piece
	late                // gravity locked the piece before the key was due
)

// press waits as the tempo demands and applies an action.
func (t *trial) press(a game.Action) (plannedKey, pressResult) {
	s := plannedKey{Key: Key{Wait: max(0, t.tempo.before(t.previous, a)-t.waited), Action: a}}
	t.previous, t.waited = a, 0
	for range s.Wait {
		if t.game.Tick().Has(game.Locked) {
			return s, late
		}
	}
	s.from, _ = t.game.Piece()
	switch events := t.game.Apply(a); {
	case events.Has(game.Locked):
		return s, locked
	case events == 0 || events.Has(game.Ended):
		return s, refused
	default:
		return s, pressed
	}
}

// end is how a piece locked.
type end struct {
	cells [4]piece.Cell
	spin  board.Spin
}

func endOf(g *game.Game) end {
	l := g.LastLock()
	return end{l.Piece.Cells(), l.Spin}
}

func (e end) fulfils(m Move) bool { return e.spin >= m.Spin && e.cells == m.Piece.Cells() }
