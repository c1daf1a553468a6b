package stats

import (
	"sync"

	"tetris/board"
	"tetris/game"
	"tetris/internal/replay"
	"tetris/piece"
)

// finesse follows the presses that steer the piece in play.
type finesse struct {
	presses int
	// excused says that the robot or fast gravity had a part in this piece.
	excused bool
	// stack is the board that the piece is falling onto.
	stack board.Board
}

// clearHeight is the highest stack over which a new piece can move and turn freely.
const clearHeight = board.Visible - 2

// JudgesFinesse reports whether a mode has a least number of presses for each
// place. That needs pieces that always arrive facing the same way.
func JudgesFinesse(mode game.Mode) bool { return mode.Rules().Bag }

// step reports, for a step that locks, whether the placement can be judged and
// whether it took more presses than it needs.
func (f *finesse) step(g *game.Game, s game.Step, who replay.Controller) (judged, fault bool) {
	if !JudgesFinesse(g.Mode()) {
		return false, false
	}
	f.excused = f.excused || who == replay.Robot || g.Gravity() >= game.RowPerTick
	switch s.Input.Action {
	case game.Left, game.Right, game.TurnRight, game.TurnLeft, game.Flip:
		if !s.Input.Repeat {
			f.presses++
		}
	default:
	}
	if s.Events.Has(game.Locked) {
		l := g.LastLock()
		judged = !f.excused && l.Spin == board.NoSpin && f.dropReaches(l.Piece)
		fault = judged && f.presses > fewestPresses()[footprintOf(l.Piece)]
	}
	if s.Events.Has(game.Locked | game.Held) {
		f.presses, f.excused = 0, false
	}
	f.stack = *g.Board()
	return judged, fault
}

func (f *finesse) dropReaches(p piece.Piece) bool {
	return f.stack.Top() <= clearHeight && !f.stack.Covers(p)
}

// footprint is a piece's cells without their height: all that steering decides.
type footprint [4]piece.Cell

func footprintOf(p piece.Piece) footprint { return p.Moved(0, -p.Corner().Y).Cells() }

// fewestPresses holds the least presses for each footprint, where a press is a
// tap, a quarter turn or a key held to the wall. Nobody is held to the flip.
var fewestPresses = sync.OnceValue(func() map[footprint]int {
	var empty board.Board
	fewest := map[footprint]int{}
	for kind := range piece.All.Kinds() {
		start, _ := game.Spawn(&empty, piece.Piece{System: piece.Modern, Kind: kind})
		presses := map[piece.Piece]int{start: 0}
		for queue := []piece.Piece{start}; len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			if _, known := fewest[footprintOf(p)]; !known {
				fewest[footprintOf(p)] = presses[p]
			}
			for _, next := range onePressFrom(&empty, p) {
				next.Y = start.Y
				if _, seen := presses[next]; !seen {
					presses[next] = presses[p] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return fewest
})

func onePressFrom(b *board.Board, p piece.Piece) (reached []piece.Piece) {
	for _, dx := range []int8{-1, 1} {
		if tapped := p.Moved(dx, 0); b.Fits(tapped) {
			held := tapped
			for b.Fits(held.Moved(dx, 0)) {
				held = held.Moved(dx, 0)
			}
			reached = append(reached, tapped, held)
		}
	}
	for _, turn := range []piece.Turn{piece.Clockwise, piece.Anticlockwise} {
		if turned, _, ok := b.Turn(p, turn); ok {
			reached = append(reached, turned)
		}
	}
	return reached
}
