package input

import (
	"slices"
	"strings"
	"testing"

	"tetris/board"
	"tetris/game"
	"tetris/piece"
)

// rig is a game played through frames, as the window plays it.
type rig struct {
	*game.Game
	t        testing.TB
	config   Config
	controls *Controls
	handler  *Handler
	match    game.Match
	// given holds each input since the last check, with "+" on a repeat.
	given []string
}

func newRig(t testing.TB, setup game.Setup, rows ...string) *rig {
	t.Helper()
	r := &rig{t: t, config: DefaultConfig()}
	var err error
	setup.Board, err = board.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	r.match, err = game.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	r.Game, r.controls = r.match.Game(0), NewControls(&r.config)
	r.handler = NewHandler(r.controls)
	return r
}

func marathon(queue string) game.Setup { return game.Setup{Mode: game.Marathon, Queue: queue} }

// play gives the frame for that many ticks of the game.
func (r *rig) play(ticks game.Ticks, f Frame) {
	for range ticks {
		r.controls.Update(f)
		r.advance()
	}
}

func (r *rig) advance() {
	r.match.Advance(func(s game.Step) {
		switch {
		case s.Input.Repeat:
			r.given = append(r.given, s.Input.Action.String()+"+")
		case s.Input.Action != game.NoAction:
			r.given = append(r.given, s.Input.Action.String())
		}
	}, r.handler)
}

// wait gives the frame while the game is held, as by a menu or a countdown.
func (r *rig) wait(ticks game.Ticks, f Frame) {
	for range ticks {
		r.controls.Update(f)
	}
}

// playToLock gives the frame until the next piece locks.
func (r *rig) playToLock(f Frame) {
	for before := r.Stats().Pieces; r.Stats().Pieces == before; {
		r.play(1, f)
	}
}

// expect checks the inputs given since the last check.
func (r *rig) expect(what, want string) {
	r.t.Helper()
	if !slices.Equal(r.given, strings.Fields(want)) {
		r.t.Errorf("%s gave %q, want %q", what, strings.Join(r.given, " "), want)
	}
	r.given = nil
}

func (r *rig) piece() piece.Piece {
	p, _ := r.Piece()
	return p
}
