package options

import (
	"math/rand/v2"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/canvas"
	"tetris/internal/input"
	"tetris/internal/ui"
	"tetris/internal/view"
)

const trialWidth = 232

// trial is a slow game that counts for nothing. At rest it shows the look;
// running, it takes the keys, while the mouse can still move the sliders.
type trial struct {
	app     *app.App
	running bool
	match   game.Match
	hands   *input.Handler
	effects view.Effects
}

// restart begins with one piece of each kind in the well.
func (t *trial) restart() {
	t.match, _ = game.NewMatch(game.Setup{ // The setup is fixed and valid.
		Mode: game.Marathon, Relaxed: true, Seed: rand.Uint64(), Queue: "I J O L S Z T T",
	})
	for _, shift := range []int{-3, 1, 3, -3, 0, 3, -3} {
		way := game.Right
		if shift < 0 {
			way = game.Left
		}
		for range max(shift, -shift) {
			t.match.Apply(nil, 0, game.Input{Action: way})
		}
		t.match.Apply(nil, 0, game.Input{Action: game.Drop})
	}
	t.hands, t.effects = input.NewHandler(t.app.Controls), view.Effects{}
}

func (t *trial) update() {
	c := t.app.Controls
	// A gamepad's Back turns the piece.
	if c.Pressed(input.Pause) || c.Pressed(input.Back) && !c.UsingPad() || c.Interrupted() {
		t.running = false
		c.Swallow()
		return
	}
	t.effects.Tick()
	t.match.Advance(func(step game.Step) {
		t.effects.Watch(t.match.Game(0), step)
		t.app.Sound.Hear(t.match.Game(0), step)
	}, t.hands)
	if t.match.Over() || c.Pressed(input.Restart) {
		t.restart()
	}
}

func (t *trial) draw(u *ui.UI, r canvas.Rect) {
	well := view.Well{Game: t.match.Game(0), Accent: u.Line, Ghost: t.app.Settings.Ghost}
	label, tone := "Try it here", ui.Plain
	if t.running {
		well.Accent, label, tone = u.You, "Stop trying", ui.You
		if !t.app.Settings.ReduceMotion {
			well.Effects = &t.effects
		}
	}
	if u.TonedButton(r.CutTop(ui.RowHeight), tone, label) {
		t.running = !t.running
		u.Controls.Swallow()
	}
	well.Draw(u.Canvas, view.NewGrid(u.Canvas, r))
}

func (t *trial) hints(u *ui.UI) []ui.Hint {
	stop := input.Back
	if u.Controls.UsingPad() {
		stop = input.Pause
	}
	return []ui.Hint{
		u.Hint("Move", input.MoveLeft, input.MoveRight), u.Hint("Turn", input.TurnLeft, input.TurnRight),
		u.Hint("Soft drop", input.SoftDrop), u.Hint("Hard drop", input.HardDrop), u.Hint("Stop trying", stop),
	}
}
