// Package scene joins the screens, each of which has a package below this one.
package scene

import (
	"io/fs"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/scene/library"
	"tetris/internal/scene/options"
	"tetris/internal/scene/play"
	"tetris/internal/scene/records"
	"tetris/internal/scene/title"
	"tetris/internal/scene/viewer"
	"tetris/internal/store"
)

// Title gives the app all its screens, and returns the first.
func Title(a *app.App) app.Scene {
	a.Screens = screens{a}
	return title.New(a)
}

type screens struct{ app *app.App }

func (s screens) Play(live *store.Live) app.Scene { return play.From(s.app, live) }

func (s screens) Settings() app.Scene { return options.New(s.app) }

func (s screens) Viewer(path string) app.Scene { return viewer.New(s.app, viewer.FromFile(path)) }

func (s screens) Recorded(data []byte) app.Scene { return viewer.New(s.app, viewer.FromBytes(data)) }

func (s screens) Dropped(files fs.FS) app.Scene { return viewer.New(s.app, viewer.FromDropped(files)) }

func (s screens) Library() app.Scene { return library.New(s.app) }

func (s screens) Records(mode game.Mode) app.Scene { return records.New(s.app, mode) }
