package title

import (
	"slices"

	"tetris/internal/app"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/profile/choices"
)

// drawPlayer draws the way to the names: only a small symbol until somebody has given one.
func (s *scene) drawPlayer(u *ui.UI, line *canvas.Rect) {
	a, name := s.app, s.app.Profile.Player()
	width := float64(ui.RowHeight)
	if name != "" {
		width = min(200, u.Measure(canvas.Strong, name)+56)
	}
	button := line.CutRight(width).Centred(width, ui.RowHeight)
	line.CutRight(canvas.Gap)
	switch chosen := u.SymbolButton(button, ui.Plain, theme.Person, name); {
	case chosen && name == "":
		a.AskName(choosePlayer(a))
	case chosen:
		a.Push(&playerList{app: a, list: ui.List{Selected: slices.Index(a.Profile.Choices().Names, name)}})
	}
}

func choosePlayer(a *app.App) func(name string) {
	return func(name string) { a.Profile.Remember(func(c *choices.Choices) { c.Present = name }) }
}

// playerList is the dialog that switches between names.
type playerList struct {
	app.Dialog
	app  *app.App
	list ui.List
}

func (l *playerList) Update() {
	if l.app.Controls.Pressed(input.Back) {
		l.app.Pop()
	}
}

func (l *playerList) Draw(u *ui.UI) {
	const rowHeight, mostRows = 44, 8
	a, names := l.app, l.app.Profile.Choices().Names
	card := u.Dialog(400, 148+rowHeight*float64(min(len(names), mostRows)))
	u.Write(card.CutTop(40), canvas.Heading, canvas.Left, u.Text, "Who is playing?")
	buttons := card.CutBottom(ui.RowHeight)
	card.CutBottom(canvas.Gap)
	if u.List(card, &l.list, len(names), rowHeight, func(i int, r canvas.Rect) {
		u.Write(r.Inset(12, 0), canvas.Strong, canvas.Left, u.You, names[i])
	}) {
		choosePlayer(a)(names[l.list.Selected])
		a.Pop()
	}
	if u.Button(buttons.Column(0, 2, canvas.Gap), "Cancel") {
		a.Pop()
	}
	if u.Button(buttons.Column(1, 2, canvas.Gap), "Add a name…") {
		a.Pop()
		a.AskName(choosePlayer(a))
	}
	u.Footer(u.Hint("Choose", input.Up, input.Down), u.Hint("Confirm", input.Confirm), u.Hint("Cancel", input.Back))
}
