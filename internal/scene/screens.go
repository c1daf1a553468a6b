// Package scene joins the screens, each of which has a package below this one.
package scene

import (
	"io/fs"

	"tetris/internal/app"
	"tetris/internal/scene/options"
	"tetris/internal/scene/play"
	"tetris/internal/scene/title"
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

func (s screens) Viewer(path string) app.Scene { return title.New(s.app) }

func (s screens) Recorded(data []byte) app.Scene { return title.New(s.app) }

func (s screens) Dropped(files fs.FS) app.Scene { return title.New(s.app) }

func (s screens) Library() app.Scene { return title.New(s.app) }

func (s screens) Records() app.Scene { return title.New(s.app) }
