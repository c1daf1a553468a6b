package app

import (
	"cmp"
	"fmt"
	"slices"

	"tetris/game"
	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/view"
	"tetris/internal/replay/library"
)

// Keep looks after a game's file until the game is closed and stored. It tries
// again each second, on whatever screen, so the game reaches the disk as soon as it can.
func (a *App) Keep(g *library.RecordedGame) { a.kept = append(a.kept, g) }

// Unsaved saves the games that are in memory, and says why if it cannot.
func (a *App) Unsaved() (trouble error) {
	for _, g := range a.kept {
		trouble = cmp.Or(trouble, g.Save())
	}
	a.kept = slices.DeleteFunc(a.kept, (*library.RecordedGame).Stored)
	return trouble
}

func (a *App) lookAfterGames() {
	a.ticks++
	if a.ticks%game.Second == 0 {
		_ = a.Unsaved() // Each game remembers its trouble.
	}
	var trouble error
	for _, g := range a.kept {
		trouble = cmp.Or(trouble, g.Trouble())
	}
	switch {
	case trouble != nil && a.trouble == nil:
		a.Warn(trouble)
	case trouble == nil && a.trouble != nil:
		a.toasts.withdraw(warning(a.trouble))
		a.Say("The game is saved")
		a.Rescued++
	}
	a.trouble = trouble
}

func (a *App) drawTrouble() {
	if corner := (canvas.Rect{Y: 2, W: canvas.Width - ui.Spacing, H: 24}); a.trouble != nil {
		view.Badge(&a.canvas, &corner, a.canvas.Danger, "NOT SAVED")
	}
}

// Leave calls leave, but asks first if a game cannot be saved.
func (a *App) Leave(leave func()) {
	a.askIfUnsaved(Question{Title: "Leave before it is saved?", Verb: "Leave", Do: leave,
		Text: "%s. It stays in memory and is saved as soon as it can be, as long as the window is open."})
}

// Quit closes all scenes, but asks first if that would lose a game.
func (a *App) Quit() {
	a.askIfUnsaved(Question{Title: "Quit and lose the game?", Verb: "Quit and lose it", Do: a.closeAll,
		Text: "%s. If you mend that, it is saved at once."})
}

// askIfUnsaved takes a question whose text is a format for the trouble.
func (a *App) askIfUnsaved(q Question) {
	trouble := a.Unsaved()
	if trouble == nil {
		q.Do()
		return
	}
	q.Text = fmt.Sprintf(q.Text, warning(trouble))
	if open, isAsking := a.Scene().(*asking); !isAsking || open.Title != q.Title {
		a.Ask(q)
	}
}
