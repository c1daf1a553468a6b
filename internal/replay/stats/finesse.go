package stats

import (
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/internal/replay"
	"tetris/piece"
)

// Fault is a piece that took more presses than its place needs.
type Fault struct {
	// Piece counts from 1.
	Piece  int
	Placed piece.Piece
	// Pressed and Shortest leave out soft and hard drops.
	Pressed, Shortest []Press
}

// maxListed is the most presses that a fault lists.
const maxListed = 32

// Finesse follows the keys of one seat, in play or in a recording, and finds
// its faults. It is a plain value, and the zero value is ready.
type Finesse struct {
	// pressed holds the first keys since the last lock, as many as listed says.
	pressed [maxListed]Press
	listed  int
	// sinceHold is where in pressed the keys for the piece in play begin.
	sinceHold int
	// presses counts those keys, and wasted the ones spent on a piece that was then held.
	presses, wasted int
	// fallen counts the rows of gravity so far, and fallenAtKey those before the latest key.
	fallen, fallenAtKey int8
	// excused says that the robot, fast gravity or rising garbage had a part in this piece.
	excused bool
	// stack is the board that the piece is falling onto.
	stack board.Board
}

// JudgesFinesse reports whether a mode has a least number of presses for each
// place. That needs pieces that always arrive facing the same way.
func JudgesFinesse(mode game.Mode) bool { return !mode.Rules().Turned }

// Step takes in what has just happened to the seat's game. For a step that
// locks, it reports whether the piece can be judged, and its fault if it has one.
func (f *Finesse) Step(g *game.Game, s game.Step, who replay.Controller) (judged bool, fault *Fault) {
	if !JudgesFinesse(g.Mode()) {
		return false, nil
	}
	f.excused = f.excused || who == replay.Robot || g.Gravity() >= game.RowPerTick || s.IsTick() && s.Events.Has(game.GarbageRose)
	switch s.Input.Action {
	case game.Left, game.Right, game.TurnRight, game.TurnLeft, game.Flip:
		f.steer(s.Input)
	case game.NoAction:
		if s.Events.Has(game.Fell) {
			f.fallen++
		}
	default:
	}
	switch {
	case s.Events.Has(game.Held):
		f.list(Press{Action: game.Hold})
		f.sinceHold, f.wasted = f.listed, f.presses
		f.presses, f.fallen, f.fallenAtKey = 0, 0, 0
	case s.Events.Has(game.Locked):
		judged, fault = f.judge(g)
		*f = Finesse{}
	}
	f.stack = *g.Board()
	return judged, fault
}

func (f *Finesse) steer(in game.Input) {
	f.fallenAtKey = f.fallen
	if !in.Repeat {
		f.list(Press{Action: in.Action})
		f.presses++
		return
	}
	for i := f.listed - 1; i >= f.sinceHold; i-- {
		if f.pressed[i].Action == in.Action {
			f.pressed[i].Held = true
			return
		}
	}
	// A key that is still down from the piece before costs no press.
	f.list(Press{Action: in.Action, Held: true})
}

func (f *Finesse) list(p Press) {
	if f.listed < maxListed {
		f.pressed[f.listed] = p
		f.listed++
	}
}

func (f *Finesse) judge(g *game.Game) (judged bool, fault *Fault) {
	if f.excused {
		return false, nil
	}
	l := g.LastLock()
	shortest, needed, judged := f.shortest(l)
	if f.wasted == 0 && (!judged || f.presses <= needed) {
		return judged, nil
	}
	if !judged {
		shortest = f.pressed[f.sinceHold:f.listed]
	}
	var hold []Press
	if f.sinceHold > 0 {
		hold = []Press{{Action: game.Hold}}
	}
	return true, &Fault{Piece: g.Stats().Pieces, Placed: l.Piece, Pressed: slices.Clone(f.pressed[:f.listed]), Shortest: slices.Concat(hold, shortest)}
}

// shortest returns the shortest keys for a lock, and how many presses are
// allowed for it: those of an empty well, or more where the stack was in the
// way at any height that gravity brought the piece to while it was steered.
func (f *Finesse) shortest(l game.Lock) (keys []Press, allowed int, ok bool) {
	if l.Spin != board.NoSpin || f.stack.Covers(l.Piece) {
		return nil, 0, false
	}
	start, _ := game.Spawn(&f.stack, piece.Piece{System: l.Piece.System, Kind: l.Piece.Kind})
	usual := usualKeys()[l.Piece.System][footprintOf(l.Piece)]
	keys = usual
	for rows := range f.fallenAtKey + 1 {
		from := start.Moved(0, -rows)
		if makes(&f.stack, from, usual, l.Piece) {
			continue
		}
		around, found := ShortestKeys(&f.stack, from, l.Piece)
		if !found {
			return nil, 0, false
		}
		if rows == 0 || len(around) > len(keys) {
			keys = around
		}
	}
	return keys, max(len(keys), len(usual)), true
}
