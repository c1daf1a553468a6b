package input

import (
	"slices"
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

const (
	tickLength = time.Second / time.Duration(game.Second)
	// dropGuard is how long a hard drop is ignored after gravity locked a
	// piece: the press was meant for that piece, not for the new one.
	dropGuard = game.Second / 10
	// slowestGravity is the least that soft drop multiplies, 1.5 rows a second,
	// so that the default of 20 times gives at least 30.
	slowestGravity = (3*game.RowPerTick/2)/game.Gravity(game.Second) + 1
)

// stage orders what one tick does, whatever order the keys arrived in.
type stage uint8

const (
	holding stage = iota
	turning
	moving
	repeating
	lowering
	sinking
	dropping
	finished
)

// stages holds the stage at which a fresh press of each action applies.
var stages = [...]stage{
	game.Hold: holding, game.TurnRight: turning, game.TurnLeft: turning, game.Flip: turning,
	game.Left: moving, game.Right: moving, game.Down: lowering, game.Drop: dropping,
}

// Handler is the player's game.Source. It needs to be asked only while the
// player is in control: a direction charges in Controls all the same.
type Handler struct {
	controls *Controls
	// frame is the tick of the controls whose presses were last taken.
	frame game.Ticks
	stage stage
	// presses wait for their stage, and through a clear for the next piece.
	presses []game.Action

	// untilRepeat is the time until a charged direction moves the piece again.
	untilRepeat time.Duration
	// moved says that a fresh press has moved the piece in this tick.
	moved bool
	// sunk is the part of a row that a held soft drop has gathered.
	sunk game.Gravity
	// softDropSpent says that soft drop has been held since an earlier piece.
	softDropSpent bool

	// locked counts the pieces that had locked when the handler last looked.
	locked int
	// dropFrom is the game's tick from which a hard drop counts.
	dropFrom game.Ticks
}

// NewHandler returns the source for one game.
func NewHandler(c *Controls) *Handler { return &Handler{controls: c, stage: finished} }

// Next implements game.Source.
func (h *Handler) Next(g *game.Game) (game.Input, bool) {
	if h.noticeLock(g) {
		h.stage = finished // What is left of this tick was meant for the locked piece.
		h.presses = h.presses[:0]
	}
	if h.frame != h.controls.now {
		h.beginTick(g)
	}
	p, inPlay := g.Piece()
	for ; inPlay && h.stage < finished; h.stage++ {
		if input, ok := h.step(g, p); ok {
			return input, true
		}
	}
	return game.Input{}, false
}

func (h *Handler) noticeLock(g *game.Game) bool {
	stats := g.Stats()
	if stats.Pieces == h.locked {
		return false
	}
	h.locked, h.untilRepeat = stats.Pieces, 0
	h.softDropSpent = g.Mode().Rules().LockDelay == 0
	if g.LastLock().ByTime {
		h.dropFrom = stats.Ticks + g.Delay() + dropGuard
	}
	return true
}

func (h *Handler) beginTick(g *game.Game) {
	c := h.controls
	if h.frame != c.now-1 { // The game was held, or the robot had it.
		h.presses, h.untilRepeat = h.presses[:0], 0
	}
	if h.untilRepeat >= tickLength/2 {
		h.untilRepeat -= tickLength
	}
	h.stage, h.moved = holding, false
	h.takePresses(g)
	h.frame = c.now

	if c.Pressed(SoftDrop) || !c.Held(SoftDrop) {
		h.sunk, h.softDropSpent = 0, false
	} else {
		h.sunk = h.sunk%game.RowPerTick + game.Gravity(c.config.SoftDrop)*max(g.Gravity(), slowestGravity)
	}
}

func (h *Handler) takePresses(g *game.Game) {
	_, inPlay := g.Piece()
	for _, t := range h.controls.touches {
		for a := game.Left; int(a) < len(stages); a++ {
			if !h.controls.gives(t, ForAction(a)) {
				continue
			}
			take := h.controls.fresh(t)
			switch a {
			case game.Left, game.Right: // One that went down in a countdown still counts.
				take = t.since > h.frame
			case game.Down:
				take = take && inPlay
			case game.Drop:
				take = take && inPlay && g.Stats().Ticks >= h.dropFrom
			case game.Flip:
				take = take && g.Mode().Rules().Flip
			case game.Hold:
				take = take && g.Mode().Rules().Hold
			default:
			}
			if take {
				h.presses = append(h.presses, a)
			}
		}
	}
}

// step returns the next input of the present stage, if it has one left.
func (h *Handler) step(g *game.Game, p piece.Piece) (game.Input, bool) {
	switch h.stage {
	case repeating:
		return h.repeatMove(g.Board(), p)
	case sinking:
		return h.repeatSoftDrop(g.Board(), p)
	default:
		i := slices.IndexFunc(h.presses, func(a game.Action) bool { return stages[a] == h.stage })
		if i < 0 {
			return game.Input{}, false
		}
		action := h.presses[i]
		h.presses = slices.Delete(h.presses, i, i+1)
		h.moved = h.moved || h.stage == moving
		return game.Input{Action: action}, true
	}
}

// repeatMove moves one cell at a time even when ARR is instant, which lets
// instant gravity pull the piece into a gap on the way.
func (h *Handler) repeatMove(b *board.Board, p piece.Piece) (game.Input, bool) {
	handling := h.controls.config.Handling
	action, dx, held := h.direction()
	// Times are rounded to the nearest tick.
	charged := held > 0 && time.Duration(held-1)*tickLength+tickLength/2 >= handling.DAS
	switch {
	case !charged || !b.Fits(p.Moved(dx, 0)):
		h.untilRepeat = 0
	case h.moved && handling.ARR > 0:
		h.untilRepeat = handling.ARR // The press was this tick's move.
	case h.untilRepeat < tickLength/2:
		h.untilRepeat += handling.ARR
		return game.Input{Action: action, Repeat: true}, true
	}
	return game.Input{}, false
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

// repeatSoftDrop stops at the stack, where one more step would lock in Classic.
func (h *Handler) repeatSoftDrop(b *board.Board, p piece.Piece) (game.Input, bool) {
	instant := h.controls.config.SoftDrop == 0
	if !h.controls.Held(SoftDrop) || h.softDropSpent || b.Rests(p) || !instant && h.sunk < game.RowPerTick {
		return game.Input{}, false
	}
	h.sunk = max(h.sunk-game.RowPerTick, 0)
	return game.Input{Action: game.Down, Repeat: true}, true
}
