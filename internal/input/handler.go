package input

import (
	"slices"
	"time"

	"tetris/game"
	"tetris/piece"
)

// dropGuard is how long a hard drop is ignored after gravity locked a piece:
// the press was meant for that piece, not for the new one.
const dropGuard = game.Second / 10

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
	// holdingNext is for a hold that came with a hard drop.
	holdingNext
	finished
)

// stages holds the stage at which a fresh press of each action applies.
var stages = [...]stage{
	game.Hold: holding, game.TurnRight: turning, game.TurnLeft: turning, game.Flip: turning,
	game.Left: moving, game.Right: moving, game.Down: lowering, game.Drop: dropping,
}

// press is an action that waits for its stage, and through a clear for the next piece.
type press struct {
	action game.Action
	// early says that it came before the piece that it applies to was in play.
	early bool
}

// Handler is the player's game.Source. It needs to be asked only while the
// player is in control: a direction charges in Controls all the same.
type Handler struct {
	controls *Controls
	// frame is the tick of the controls whose presses were last taken.
	frame   game.Ticks
	stage   stage
	presses []press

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
	// spawned is the game's tick in which the piece could first be moved.
	spawned game.Ticks
	// dropFrom is the game's tick from which a hard drop counts.
	dropFrom game.Ticks
}

// NewHandler returns the source for one game.
func NewHandler(c *Controls) *Handler { return &Handler{controls: c, stage: finished} }

// Next implements game.Source.
func (h *Handler) Next(g *game.Game) (game.Input, bool) {
	if g.Stats().Pieces != h.locked {
		h.noticeLock(g)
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

func (h *Handler) noticeLock(g *game.Game) {
	stats := g.Stats()
	h.locked, h.untilRepeat = stats.Pieces, 0
	h.softDropSpent = g.Mode().Rules().LockDelay == 0 || h.controls.config.SoftDrop == 0
	h.spawned = stats.Ticks + g.Delay()
	if h.frame == h.controls.now {
		h.spawned = max(h.spawned, stats.Ticks+1)
	}
	if g.LastLock().ByTime {
		h.dropFrom = h.spawned + dropGuard
	}
	// All that is left of this tick, but for a hold, was meant for the locked piece.
	h.stage = holdingNext
	h.presses = slices.DeleteFunc(h.presses, func(p press) bool { return p.action != game.Hold })
	for i := range h.presses {
		h.presses[i].early = true
	}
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
		h.sunk = h.sunk%game.RowPerTick + h.softDropSpeed(g)
	}
}

func (h *Handler) takePresses(g *game.Game) {
	_, inPlay := g.Piece()
	for _, t := range h.controls.touches {
		for a := game.Left; int(a) < len(stages); a++ {
			// One that went down in a countdown and is still held counts as early.
			p := press{action: a, early: !inPlay || !h.controls.fresh(t)}
			if t.since > h.frame && h.controls.gives(t, ForAction(a)) && h.allows(g, p) {
				h.presses = append(h.presses, p)
			}
		}
	}
	// A direction that is let go within the DAS cut never moves the new piece.
	if inPlay && h.cut(g) {
		h.presses = slices.DeleteFunc(h.presses, func(p press) bool {
			return p.early && stages[p.action] == moving && !h.controls.Held(ForAction(p.action))
		})
	}
	// An early hold is about to bring a piece that has not been seen.
	if g.CanHold() && slices.Contains(h.presses, press{action: game.Hold, early: true}) {
		h.presses = slices.DeleteFunc(h.presses, press.drops)
	}
}

func (p press) drops() bool { return p.action == game.Drop }

func (h *Handler) allows(g *game.Game, p press) bool {
	switch p.action {
	case game.Down:
		return !p.early
	case game.Drop:
		return !p.early && g.Stats().Ticks >= h.dropFrom
	case game.Flip:
		return g.Mode().Rules().Flip
	case game.Hold:
		return g.Mode().Rules().Hold
	default:
		return true
	}
}

// step returns the next input of the present stage, if it has one left.
func (h *Handler) step(g *game.Game, p piece.Piece) (game.Input, bool) {
	switch h.stage {
	case holding, holdingNext:
		return h.hold(g)
	case repeating:
		return h.repeatMove(g, p)
	case sinking:
		return h.repeatSoftDrop(g.Board(), p)
	default:
		return h.nextPress(g, h.stage)
	}
}

// hold waits for a hard drop of the same tick, so that a piece that was never
// seen is never dropped.
func (h *Handler) hold(g *game.Game) (game.Input, bool) {
	if slices.ContainsFunc(h.presses, press.drops) {
		return game.Input{}, false
	}
	input, ok := h.nextPress(g, holding)
	if ok && g.CanHold() {
		h.spawned = max(h.spawned, g.Stats().Ticks)
	}
	return input, ok
}

// nextPress takes the first press that is due at a stage.
func (h *Handler) nextPress(g *game.Game, at stage) (game.Input, bool) {
	i := slices.IndexFunc(h.presses, func(p press) bool {
		waitsForCut := at == moving && p.early && h.cut(g)
		return stages[p.action] == at && !waitsForCut
	})
	if i < 0 {
		return game.Input{}, false
	}
	action := h.presses[i].action
	h.presses = slices.Delete(h.presses, i, i+1)
	h.moved = h.moved || at == moving
	return game.Input{Action: action}, true
}
