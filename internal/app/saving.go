package app

import (
	"fmt"

	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/view"
)

// followProfile lets the profile store what has changed, and tells the player how that goes.
func (a *App) followProfile() {
	a.Profile.Tick()
	for _, news := range a.Profile.News() {
		a.Warn(news)
	}
	trouble := a.Profile.Trouble()
	switch {
	case trouble != nil && a.trouble == nil:
		a.Warn(trouble)
	case trouble == nil && a.trouble != nil:
		a.toasts.withdraw(warning(a.trouble))
		a.Say("Everything is saved now")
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
	a.askIfUnsaved(a.Profile.SaveGames(), Question{Title: "Leave before it is saved?", Verb: "Leave", Do: leave,
		Text: "%s. It stays in memory and is saved as soon as it can be, as long as the window is open."})
}

// Quit closes all scenes, but asks first if that would lose anything.
func (a *App) Quit() {
	title := "Quit and lose your latest changes?"
	if a.Profile.SaveGames() != nil {
		title = "Quit and lose the game?"
	}
	a.askIfUnsaved(a.Profile.Flush(), Question{Title: title, Verb: "Quit anyway", Do: a.closeAll,
		Text: "%s. If you mend that, everything is saved at once."})
}

// askIfUnsaved takes a question whose text is a format for the trouble.
func (a *App) askIfUnsaved(trouble error, q Question) {
	if trouble == nil {
		q.Do()
		return
	}
	q.Text = fmt.Sprintf(q.Text, warning(trouble))
	if open, isAsking := a.Scene().(*asking); !isAsking || open.Title != q.Title {
		a.Ask(q)
	}
}
