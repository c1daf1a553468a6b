package room

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tetris/internal/app"
	"tetris/internal/app/ui"
	"tetris/internal/fileio/stored"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/view"
	"tetris/internal/practice"
	"tetris/internal/text/clean"
	"tetris/internal/text/phrase"
)

func (s *screen) askName() {
	const mostLetters = 40
	file, err := practice.LoadSaved(s.app.Folder)
	s.app.Warn(err)
	position := s.present()
	position.Page = 0
	named := func(name string) func(practice.Saved) bool {
		return func(saved practice.Saved) bool { return strings.EqualFold(saved.Name, strings.TrimSpace(name)) }
	}
	s.app.AskText(app.Prompt{
		Title: "Save this position", Help: "Give it a name to find it by.", Verb: "Save", MostLetters: mostLetters,
		Check: func(name string) error {
			switch {
			case strings.TrimSpace(name) == "":
				return errors.New("type a name")
			case slices.ContainsFunc(file.Value, named(name)):
				return errors.New("a position has that name already")
			case len(file.Value) >= practice.MaxSaved:
				return fmt.Errorf("there is room for %s positions: delete one first", phrase.Number(practice.MaxSaved))
			}
			return app.CheckDrawable(name)
		},
		Do: func(name string) {
			err := file.Update(func(all *[]practice.Saved) {
				*all = slices.Insert(*all, 0, practice.Saved{Name: strings.TrimSpace(name), Position: position})
			})
			s.app.Warn(err)
			if !file.Behind() {
				s.app.Say("Saved the position")
			}
		},
	})
}

func (s *screen) openSaved() {
	file, err := practice.LoadSaved(s.app.Folder)
	s.app.Warn(err)
	s.app.Push(&savedList{store: s.Store, file: file})
}

// savedList is the dialog of the saved positions.
type savedList struct {
	app.Dialog
	store *Store
	file  *stored.File[[]practice.Saved]
	list  ui.List
}

func (l *savedList) Update() {
	switch a := l.store.app; {
	case a.Controls.Pressed(input.Back):
		a.Pop()
	case a.Controls.Pressed(input.Delete):
		l.askToDelete()
	}
}

func (l *savedList) askToDelete() {
	if len(l.file.Value) == 0 {
		return
	}
	a, name := l.store.app, l.file.Value[min(l.list.Selected, len(l.file.Value)-1)].Name
	a.Ask(app.Question{Title: "Delete this position?", Text: fmt.Sprintf("%s will be gone for good.", clean.Word(name)), Verb: "Delete", Do: func() {
		a.Warn(l.file.Update(func(all *[]practice.Saved) {
			*all = slices.DeleteFunc(*all, func(saved practice.Saved) bool { return saved.Name == name })
		}))
	}})
}

func (l *savedList) Draw(u *ui.UI) {
	const rowHeight, rows = 64, 6
	a, all := l.store.app, l.file.Value
	card := u.Dialog(560, 2*ui.DialogPadding+ui.RowHeight+ui.Spacing+rows*rowHeight)
	top := card.CutTop(ui.RowHeight)
	card.CutTop(ui.Spacing)
	if u.List(card, &l.list, len(all), rowHeight, func(i int, r canvas.Rect) {
		r, p := r.Inset(ui.Spacing, 4), &all[i].Position
		view.Stack(u.Canvas, r.CutLeft(64), &p.Well, p.Well.Board().Top())
		r = r.Inset(12, 6)
		u.Write(r.Row(0, 2, 0), canvas.Strong, canvas.Left, u.Text, clean.Word(all[i].Name))
		u.Write(r.Row(1, 2, 0), canvas.Small, canvas.Left, u.Muted, clean.Word(practice.Letters(practice.Kinds(p.Queue))))
	}) {
		l.store.Go(all[l.list.Selected].Position, "")
		a.Pop()
	}
	if u.Button(top.CutRight(96), "Close") {
		a.Pop()
	}
	top.CutRight(ui.Spacing)
	if len(all) == 0 {
		u.Write(card, canvas.Body, canvas.Centre, u.Muted, "None yet. Save one from the room.")
	} else if u.Button(top.CutRight(96), "Delete…") {
		l.askToDelete()
	}
	u.Write(top, canvas.Heading, canvas.Left, u.Text, "Saved positions")
	u.Footer(u.Hint("Choose", input.Up, input.Down), u.Hint("Open", input.Confirm), u.Hint("Delete", input.Delete), u.Hint("Close", input.Back))
}
