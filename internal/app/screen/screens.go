// Package screen joins the screens, each of which has a package below this one.
package screen

import (
	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/screen/finesse"
	"tetris/internal/app/screen/history"
	"tetris/internal/app/screen/options"
	"tetris/internal/app/screen/play"
	"tetris/internal/app/screen/puzzles"
	"tetris/internal/app/screen/records"
	"tetris/internal/app/screen/replays"
	"tetris/internal/app/screen/results"
	"tetris/internal/app/screen/room"
	"tetris/internal/app/screen/title"
	"tetris/internal/app/screen/viewer"
	"tetris/internal/input"
	"tetris/internal/practice"
	"tetris/internal/replay/library"
)

// Title gives the app all its screens, and returns the first.
func Title(a *app.App) app.Scene {
	a.Screens = &screens{app: a}
	return title.New(a)
}

// Room returns the practice room of an app that has its screens, gone on to a position of a fumen or of none.
func Room(a *app.App, at practice.Position, fumenText string) app.Scene {
	a.Profile.Room().Go(at, fumenText)
	return room.New(a)
}

type screens struct {
	app *app.App
}

func (s *screens) Play(recorded *library.RecordedGame) app.Scene { return play.From(s.app, recorded) }

func (s *screens) Results(path string) app.Scene { return results.Open(s.app, path) }

func (s *screens) Viewer(from app.Source, atMistake bool) app.Scene {
	return viewer.New(s.app, from, atMistake)
}

func (s *screens) Library() app.Scene { return replays.New(s.app) }

func (s *screens) Records(mode game.Mode) app.Scene { return records.New(s.app, mode) }

func (s *screens) Progress(mode game.Mode) app.Scene { return history.New(s.app, mode) }

func (s *screens) Settings() app.Scene { return options.New(s.app) }

func (s *screens) SeatSettings(seat game.Seat, devices *input.Devices) app.Scene {
	return options.ForSeat(s.app, seat, devices)
}

func (s *screens) Room(at *game.Position) app.Scene {
	if at != nil {
		s.app.Profile.Room().Go(practice.Position{Position: *at}, "")
	}
	return room.New(s.app)
}

func (s *screens) Fumen(text string) (app.Scene, error) {
	return room.New(s.app), s.app.Profile.Room().Open(text)
}

func (s *screens) Puzzles() app.Scene { return puzzles.New(s.app) }

func (s *screens) Drill() app.Scene { return finesse.New(s.app) }
