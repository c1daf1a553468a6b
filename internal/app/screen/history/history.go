// Package history is the progress screen: a player's games over time, plotted for each mode.
package history

import (
	"context"
	"maps"
	"slices"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/library"
	"tetris/internal/progress"
	"tetris/internal/replay"
	"tetris/internal/review"
	"tetris/internal/task"
)

type screen struct {
	app     *app.App
	reading task.Task[listing]
	listing
	mode    game.Mode
	measure int

	// points is the plot on show, and is nil when it must be worked out again.
	points []progress.Point
	// selected is the game that the side panel speaks of.
	selected *progress.Game

	reviewing task.Task[reviewed]
	// tried holds the games whose review has been started.
	tried map[*progress.Game]bool
}

// listing holds the games by mode, oldest first. It is empty until the library is read.
type listing struct {
	modes  []game.Mode
	games  map[game.Mode][]progress.Game
	cache  progress.Cache
	totals map[game.Mode]progress.Totals
	// done counts the games that have been reviewed, out of all.
	done, all int
}

type reviewed struct {
	of        *progress.Game
	game      progress.Game
	recording *replay.Recording
	report    review.Report
}

// New returns the progress screen, open at a mode.
func New(a *app.App, mode game.Mode) app.Scene {
	own := a.Profile.OwnGames()
	return &screen{app: a, listing: listing{modes: library.Games{}.Modes(mode)}, mode: mode, tried: map[*progress.Game]bool{}, reading: task.Go(func() (l listing) {
		l.cache = progress.LoadCache(a.Profile.Store)
		games := own(a.Profile.Library.Games())
		l.modes, l.games, l.totals = games.Modes(mode), progress.History(games, l.cache), progress.TotalsOf(games)
		for _, g := range slices.Concat(slices.Collect(maps.Values(l.games))...) {
			l.all++
			if g.Reviewed {
				l.done++
			}
		}
		return l
	})}
}

func (s *screen) Close() {
	s.reviewing.Stop()
	if s.games != nil {
		_ = s.cache.Flush() // Figures that are not stored are found again.
	}
}

func (s *screen) Update() {
	if l, done := s.reading.Take(); done {
		s.listing = l
		if first := slices.IndexFunc(s.modes, func(m game.Mode) bool { return s.totals[m].Games > 0 }); first >= 0 && s.totals[s.mode].Games == 0 {
			s.mode = s.modes[first]
		}
	}
	if s.games != nil {
		s.review()
	}
	switch c := s.app.Controls; {
	case c.Pressed(input.Back):
		s.app.Pop()
	case c.Repeated(input.PageUp):
		s.mode, s.points, s.selected = ui.Step(s.modes, s.mode, -1), nil, nil
	case c.Repeated(input.PageDown):
		s.mode, s.points, s.selected = ui.Step(s.modes, s.mode, 1), nil, nil
	}
}

// review works through the games that lack figures, one at a time: the newest of the mode on show first.
func (s *screen) review() {
	const storeEvery = 20
	if r, done := s.reviewing.Take(); done {
		s.done++
		if r.game.Reviewed {
			*r.of, s.points = r.game, nil
			s.cache.Add(&r.game)
			s.app.Profile.KeepMistakes(&r.recording.Summary, &r.report)
		}
		if s.done%storeEvery == 0 {
			s.cache.Follow(true)
		}
	}
	if s.reviewing.Running() || s.done == s.all {
		return
	}
	for step := range s.modes {
		games := s.games[ui.Step(s.modes, s.mode, step)]
		for i := range slices.Backward(games) {
			if g := &games[i]; !g.Reviewed && !s.tried[g] {
				s.startReview(g)
				return
			}
		}
	}
}

func (s *screen) startReview(g *progress.Game) {
	s.tried[g] = true
	r := reviewed{of: g, game: *g}
	s.reviewing = task.Start(func(ctx context.Context) reviewed {
		r.recording, r.report, _ = r.game.Review(ctx, s.app.Profile.Library) // A game that cannot be read stays off the plots that need it.
		return r
	})
}
