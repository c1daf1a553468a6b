package robot

import (
	"errors"
	"time"

	"tetris/game"
)

// Pilot is a game.Source that presses the keys for a player's moves. It checks
// before each key that the piece is where it expected, and thinks again if not,
// so it can be given a game, and lose it, at any moment.
type Pilot struct {
	thinker thinker
	// router is for answers that come late; the thinker has its own.
	router router
	pace   Pace
	err    error

	plan    plan
	planned bool
	// piece counts the locks before the piece that the plan is for.
	piece int
	// last is the time of the latest key, or when the piece was first seen.
	last game.Ticks
	// asked is when Next was last called.
	asked game.Ticks
}

// NewPilot returns a pilot that thinks within Next.
func NewPilot(player Player, pace Pace) *Pilot {
	return &Pilot{thinker: thinker{player: player}, pace: pace, piece: -1}
}

// SetPace changes the pace, in mid-fall too.
func (p *Pilot) SetPace(pace Pace) {
	if pace != p.pace {
		p.pace, p.planned = pace, false
	}
}

// SetBackground makes the pilot think on a goroutine of its own, so that Next
// never waits. A late answer then makes a late move. Call Close when done.
func (p *Pilot) SetBackground(on bool) { p.thinker.background = on }

// Ready reports whether the pilot knows its move, waiting a millisecond at
// most. A caller that lets a tick pass only then never makes it late.
func (p *Pilot) Ready(g *game.Game) bool { return !p.update(g, time.Millisecond) || p.planned }

// Target returns the move that the pilot is making.
func (p *Pilot) Target() (Move, bool) { return p.plan.target, p.planned && p.plan.target != Move{} }

// Err returns why the player failed, if it did. The pilot then presses no more keys.
func (p *Pilot) Err() error { return p.err }

// Close ends any thinking in the background. It does not close the player.
func (p *Pilot) Close() { p.thinker.stop() }

// Next implements game.Source.
func (p *Pilot) Next(g *game.Game) (game.Input, bool) {
	if !p.update(g, 0) || !p.due(g) {
		return game.Input{}, false
	}
	action := p.plan.strokes[0].Action
	p.plan.strokes, p.last = p.plan.strokes[1:], p.asked
	return game.Input{Action: action}, true
}

func (p *Pilot) due(g *game.Game) bool {
	return p.planned && len(p.plan.strokes) > 0 && g.Stats().Ticks >= p.last+p.plan.strokes[0].Wait
}

// update brings the plan up to date, and reports whether there is a piece to steer.
func (p *Pilot) update(g *game.Game, patience time.Duration) bool {
	stats := g.Stats()
	inPlay, ok := g.Piece()
	away := stats.Ticks < p.asked || stats.Ticks > p.asked+1
	if p.asked = stats.Ticks; !ok || p.err != nil {
		p.planned = false
		return false
	}
	if away || stats.Pieces != p.piece {
		p.planned, p.piece, p.last = false, stats.Pieces, stats.Ticks
	}
	if p.due(g) && inPlay != p.plan.strokes[0].from {
		p.planned = false
	}
	if !p.planned {
		now := question{*g, p.pace.tempo(), p.asked - p.last}
		if a, ok := p.thinker.ask(&now, patience); ok {
			p.follow(&now, a)
		}
	}
	return p.err == nil
}

var errIllegal = errors.New("it suggested an illegal move")

// follow takes up an answer's plan if there is still time for it. Otherwise it
// plans the best move that is within reach now, or else a plain drop.
func (p *Pilot) follow(now *question, a *answer) {
	if p.err = a.err; p.err != nil {
		return
	}
	if asked := a.game.Stats().Ticks; a.planned && a.tempo == now.tempo && len(a.plan.strokes) > 0 && p.asked <= asked+a.plan.strokes[0].Wait {
		p.plan, p.planned, p.last = a.plan, true, asked
		return
	}
	p.last = p.asked
	if p.plan, p.planned = p.router.first(&now.game, a.moves, now.tempo, now.waited); p.planned {
		return
	}
	if _, legal := p.router.first(&a.game, a.moves, Untimed.tempo(), 0); !legal && len(a.moves) > 0 {
		p.err = errIllegal
		return
	}
	drop, _ := (&trial{game: now.game, tempo: now.tempo, waited: now.waited}).press(game.Drop)
	p.plan, p.planned = plan{strokes: []stroke{drop}}, true
}
