package play

import (
	"tetris/internal/app"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/text/phrase"
)

type pauseMenu struct {
	app.Dialog
	game *scene
}

func (p *pauseMenu) Update() {
	if a := p.game.app; a.Controls.Pressed(input.Pause) || a.Controls.Pressed(input.Back) {
		a.Pop()
	}
}

func (p *pauseMenu) Draw(u *ui.UI) {
	a, g := p.game.app, p.game.seat.Game()
	card := u.Dialog(344, 404)
	u.Write(card.CutTop(40), canvas.Figure, canvas.Centre, u.Text, "Paused")
	u.Write(card.CutTop(24), canvas.Small, canvas.Centre, u.Muted,
		phrase.Mode(g.Mode())+"  ·  "+phrase.Count(g.Stats().Lines, "line")+"  ·  "+phrase.Clock(g.Stats().Ticks))
	card.CutTop(canvas.Gap)
	row := func(i int) canvas.Rect { return card.Row(i, 5, 12) }

	if u.SymbolButton(row(0), ui.Primary, theme.Play, "Resume") {
		a.Pop()
	}
	if u.Button(row(1), "Restart") {
		a.Pop()
		p.game.restart()
	}
	if u.Button(row(2), "End game") {
		a.Pop()
		p.game.end()
	}
	if u.Button(row(3), "Settings") {
		a.Push(a.Screens.Settings())
	}
	if u.Button(row(4), "Save and leave") {
		a.Home()
	}
	u.Footer(u.Hint("Choose", input.Up, input.Down), u.Hint("Confirm", input.Confirm), u.Hint("Resume", input.Back), u.Hint("All keys", input.Help))
}
