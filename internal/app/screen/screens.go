// Package screen joins the screens, each of which has a package below this one.
package screen

import (
	"io/fs"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/screen/options"
	"tetris/internal/app/screen/play"
	"tetris/internal/app/screen/records"
	"tetris/internal/app/screen/replays"
	"tetris/internal/app/screen/title"
	"tetris/internal/app/screen/viewer"
	"tetris/internal/replay/library"
)

// Title gives the app all its screens, and returns the first.
func Title(a *app.App) app.Scene {
	a.Screens = screens{a}
	return title.New(a)
}

type screens struct{ app *app.App }

func (s screens) Play(recorded *library.RecordedGame) app.Scene { return play.From(s.app, recorded) }

func (s screens) Settings() app.Scene { return options.New(s.app) }

func (s screens) Viewer(path string) app.Scene { return viewer.New(s.app, viewer.FromFile(path)) }

func (s screens) Recorded(data []byte) app.Scene { return viewer.New(s.app, viewer.FromBytes(data)) }

func (s screens) Dropped(files fs.FS) app.Scene { return viewer.New(s.app, viewer.FromDropped(files)) }

func (s screens) Library() app.Scene { return replays.New(s.app) }

func (s screens) Records(mode game.Mode) app.Scene { return records.New(s.app, mode) }
