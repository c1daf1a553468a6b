package puzzle

import (
	"slices"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
	"tetris/robot"
)

// stage is a puzzle between two pieces.
type stage struct {
	board board.Board
	// held is as if the first piece began in hold: either way the choice is between it and the next.
	held    piece.Kind
	garbage int8
	// rows is what is left of a perfect clear's height.
	rows int8
}

// ways counts the sequences of moves, with hold, that solve a puzzle with just
// so many pieces. It gives none if fewer pieces will do, and stops counting past most.
func (p *Puzzle) ways(pieces, most int) (ways int) {
	start, queue := p.Position.Well.Board(), p.Position.Queue
	layer := map[stage]int{{*start, queue[0].Kind, int8(p.Position.GarbageRows), int8((start.Cells() + 4*pieces) / board.Width)}: 1}
	for played := 1; played <= pieces; played++ {
		next, dealt := map[stage]int{}, piece.None
		if played < len(queue) {
			dealt = queue[played].Kind
		}
		for from, count := range layer {
			ways += count * p.playFrom(from, dealt, pieces-played, func(to stage) { next[to] += count })
			if ways > 0 && played < pieces {
				return 0
			}
			if ways > most {
				return most + 1
			}
		}
		layer = next
	}
	return ways
}

// playFrom counts the moves that solve the puzzle, and passes on those after which the pieces that are left still might.
func (p *Puzzle) playFrom(from stage, dealt piece.Kind, left int, onward func(stage)) (solving int) {
	for _, kinds := range slices.Compact([][2]piece.Kind{{from.held, dealt}, {dealt, from.held}}) {
		// Only the T ends a T-spin puzzle, so there is no use in trying it on the way, or another piece at the end.
		last := p.Kind != TSpin || kinds[0] == piece.T
		on := left > 0 && (p.Kind != TSpin || kinds[0] != piece.T)
		if kinds[0] == piece.None || !last && !on {
			continue
		}
		inPlay, fits := game.Spawn(&from.board, piece.Piece{System: piece.Modern, Kind: kinds[0]})
		if !fits {
			continue
		}
		for _, m := range robot.Reachable(&from.board, inPlay) {
			to := stage{board: from.board, held: kinds[1]}
			to.board.Place(m.Piece)
			cleared := to.board.ClearFullRows()
			to.garbage, to.rows = from.garbage-int8(game.Dug(cleared, int(from.garbage))), from.rows-int8(cleared.Count())
			switch {
			case p.reached(game.Lock{Landing: game.Landing{Spin: m.Spin, Cleared: cleared, Perfect: to.board.Top() == 0}}, int(to.garbage)):
				solving++
			case !on, p.Kind == Perfect && to.board.Top() > int(to.rows):
			case int(to.garbage) <= left: // No two rows of garbage share a hole, so a piece digs out one at most.
				onward(to)
			}
		}
	}
	return solving
}
