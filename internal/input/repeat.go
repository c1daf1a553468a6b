package input

import (
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

const (
	tickLength = time.Second / time.Duration(game.Second)
	// slowestGravity is the least that soft drop multiplies, 1.5 rows a second,
	// so that the default of 20 times gives at least 30.
	slowestGravity = (3*game.RowPerTick/2)/game.Gravity(game.Second) + 1
	// instantFall takes a piece down the whole well in a tick.
	instantFall = board.Visible * game.RowPerTick
)

// lasts reports whether the ticks cover a time, which is rounded to the nearest tick.
func lasts(ticks game.Ticks, d time.Duration) bool {
	return time.Duration(ticks)*tickLength+tickLength/2 >= d
}

// repeatMove moves one cell at a time even when ARR is instant, and lets a
// piece that falls faster than it slides drop into a gap on the way.
func (h *Handler) repeatMove(g *game.Game, p piece.Piece) (game.Input, bool) {
	handling := h.controls.config.Handling
	action, dx, held := h.direction()
	charged := held > 0 && lasts(held-1, handling.DAS)
	switch {
	case !charged || h.cut(g) || !g.Board().Fits(p.Moved(dx, 0)):
		h.untilRepeat = 0
	case h.moved && handling.ARR > 0:
		h.untilRepeat = handling.ARR // The press was this tick's move.
	case h.untilRepeat >= tickLength/2:
	case h.wouldSkipGap(g, p, dx):
		// A fresh soft drop goes first: on the stack it would lock the piece in Classic.
		if input, ok := h.nextPress(g, lowering); ok {
			return input, true
		}
		return h.repeatSoftDrop(g.Board(), p)
	default:
		h.untilRepeat += handling.ARR
		return game.Input{Action: action, Repeat: true}, true
	}
	return game.Input{}, false
}

// cut reports whether the DAS cut still keeps a held direction from moving the piece.
func (h *Handler) cut(g *game.Game) bool {
	return !lasts(max(g.Stats().Ticks-h.spawned, 0), h.controls.config.DASCut)
}

// direction returns the later of the held directions, and for how long it has
// been held: 0 if neither is.
func (h *Handler) direction() (action game.Action, dx int8, held game.Ticks) {
	left, right := h.controls.HeldFor(MoveLeft), h.controls.HeldFor(MoveRight)
	if left > 0 && (right == 0 || left < right) {
		return game.Left, -1, left
	}
	return game.Right, 1, right
}

// wouldSkipGap reports whether a move would carry the piece over a place that
// it falls into within the time of one repeat.
func (h *Handler) wouldSkipGap(g *game.Game, p piece.Piece, dx int8) bool {
	b := g.Board()
	fallsTo := max(int(b.Dropped(p).Y), int(p.Y)-h.rowsPerRepeat(g))
	return fallsTo < int(b.Dropped(p.Moved(dx, 0)).Y)
}

// rowsPerRepeat returns how far gravity and a held soft drop take the piece between two repeats.
func (h *Handler) rowsPerRepeat(g *game.Game) int {
	speed := g.Gravity()
	if h.softDropping() {
		speed += h.softDropSpeed(g)
	}
	if speed >= instantFall {
		return board.Height
	}
	return int(int64(speed) * int64(h.controls.config.ARR) / int64(tickLength) / int64(game.RowPerTick))
}

func (h *Handler) softDropping() bool { return h.controls.Held(SoftDrop) && !h.softDropSpent }

func (h *Handler) softDropSpeed(g *game.Game) game.Gravity {
	if factor := h.controls.config.SoftDrop; factor > 0 {
		return game.Gravity(factor) * max(g.Gravity(), slowestGravity)
	}
	return instantFall
}

// repeatSoftDrop stops at the stack, where one more step would lock in Classic.
func (h *Handler) repeatSoftDrop(b *board.Board, p piece.Piece) (game.Input, bool) {
	instant := h.controls.config.SoftDrop == 0
	if !h.softDropping() || b.Rests(p) || !instant && h.sunk < game.RowPerTick {
		return game.Input{}, false
	}
	h.sunk = max(h.sunk-game.RowPerTick, 0)
	return game.Input{Action: game.Down, Repeat: true}, true
}
