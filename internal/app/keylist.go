package app

import (
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
)

// ShowKeys opens the list of all keys.
func (a *App) ShowKeys() {
	list := &keyList{app: a}
	if a.Controls.UsingPad() {
		list.device = int(input.Gamepad)
	}
	a.Push(list)
}

const wordsTab = int(input.Gamepad) + 1

// keyList lists every command with the buttons that the player has for it.
type keyList struct {
	Dialog
	app    *App
	device int
}

func (s *keyList) Update() {
	if s.app.Controls.Pressed(input.Back) {
		s.app.Pop()
	}
}

func (s *keyList) Draw(u *ui.UI) {
	const columns, gap = 3, 32
	card := u.Dialog(904, 640)
	top := card.CutTop(ui.RowHeight)
	if u.Button(top.CutRight(104), "Close") {
		s.app.Pop()
	}
	top.CutRight(canvas.Gap)
	u.Choice(top.CutRight(360), ui.Primary, []string{input.Keyboard: "Keyboard", input.Gamepad: "Gamepad", wordsTab: "Words"}, &s.device)
	u.Write(top, canvas.Figure, canvas.Left, u.Text, "Keys and words")
	card.CutTop(ui.Spacing)
	u.Footer(u.Hint("Close", input.Back))
	if s.device == wordsTab {
		drawGlossary(u, card)
		return
	}

	inGame, inReplay, elsewhere := card.Column(0, columns, gap), card.Column(1, columns, gap), card.Column(2, columns, gap)
	s.group(u, &inGame, "IN A GAME", input.GameCommands())
	s.group(u, &inReplay, "IN A REPLAY", input.ReplayCommands())
	if s.device == int(input.Keyboard) {
		row(u, &inReplay, "Jump to a tenth", []string{"0–9"})
	}
	s.group(u, &elsewhere, "EVERYWHERE", append(input.GlobalCommands(), input.Confirm, input.Back))
	s.group(u, &elsewhere, "IN PRACTICE", input.PracticeCommands())
	if s.device == int(input.Keyboard) {
		row(u, &elsewhere, "Copy, paste a fumen", []string{"Ctrl C", "Ctrl V"})
	}
	s.group(u, &elsewhere, "IN THE LIBRARY", []input.Command{input.Favourite, input.Delete})
	elsewhere.CutTop(ui.Spacing)
	notes := "A move or a drop also takes a game back from the robot.\nChange keys in Settings."
	if !s.app.Profile.Settings.Input.TapRestart {
		notes = "Hold the restart key for a moment.\n" + notes
	}
	u.Paragraph(elsewhere, canvas.Small, canvas.Left, u.Muted, notes)
}

func (s *keyList) group(u *ui.UI, column *canvas.Rect, caption string, commands []input.Command) {
	u.Write(column.CutTop(30), canvas.Caption, canvas.Left, u.Muted, caption)
	for _, command := range commands {
		labels := u.Controls.KeyLabels(command)
		if s.device == int(input.Gamepad) {
			labels = u.Controls.PadLabels(command)
		}
		row(u, column, command.Title(), labels)
	}
}

// row shows as many of the labels as leave room for the title.
func row(u *ui.UI, column *canvas.Rect, title string, labels []string) {
	if len(labels) == 0 {
		return
	}
	line := column.CutTop(min(28, column.H))
	for len(labels) > 1 && u.KeysWidth(labels)+u.Measure(canvas.Small, title)+ui.Spacing > line.W {
		labels = labels[:len(labels)-1]
	}
	u.Keys(line.CutRight(u.KeysWidth(labels)), labels)
	u.Write(line, canvas.Small, canvas.Left, u.Text, title)
}
