// Package progress follows a player's games over time.
//
// A game's result and speed are in the library's list. Its finesse, accuracy and
// splits take a review to find, and are kept in the cache folder once they are known.
package progress

import (
	"context"
	"slices"

	"tetris/game"
	"tetris/internal/library"
	"tetris/internal/replay"
	"tetris/internal/replay/stats"
	"tetris/internal/review"
	"tetris/internal/store"
	"tetris/internal/store/stored"
)

// Figures is what a review finds of a game's first seat.
type Figures struct {
	// Size is that of the recording, which grows if the game is continued.
	Size     int64        `json:"size"`
	Accuracy int          `json:"accuracy"`
	Faults   int          `json:"faults,omitzero"`
	Judged   int          `json:"judged,omitzero"`
	Splits   []game.Ticks `json:"splits,omitempty"`
}

// Cache holds the figures by the name of their recording's file.
type Cache struct {
	*stored.File[map[string]Figures]
}

// LoadCache reads what is known. A cache that cannot be read only costs time.
func LoadCache(s store.Store) Cache {
	// The number in the name rises whenever a review would find other figures.
	return Cache{stored.Load[map[string]Figures](s, store.Key{Kind: store.Cache, Name: "figures-2.json"}, 1)}
}

// Of returns a game's figures, if they are known.
func (c Cache) Of(e *library.Entry) (Figures, bool) {
	f, ok := c.Value[e.Name]
	return f, ok && f.Size == e.Size
}

// Add takes in a game's figures.
func (c Cache) Add(g *Game) {
	name, figures := g.Name, g.Figures
	c.Change(func(known *map[string]Figures) {
		if *known == nil {
			*known = map[string]Figures{}
		}
		(*known)[name] = figures
	})
}

// Game is one game of a history.
type Game struct {
	*library.Entry
	Figures Figures
	// Reviewed says that the figures are known.
	Reviewed bool
}

// Review finds a game's figures. It also returns all that it found them from.
func (g *Game) Review(ctx context.Context, l *library.Library) (r *replay.Recording, report review.Report, err error) {
	r, err = l.Read(g.Name)
	if err != nil {
		return nil, report, err
	}
	report, err = review.Game(ctx, r, func(review.Report) {})
	seat := &report.Seats[0]
	g.Figures = Figures{g.Size, seat.Accuracy(), seat.FinesseFaults, seat.FinesseJudged, stats.Of(r)[0].Splits}
	g.Reviewed = err == nil
	return r, report, err
}

// Counts reports whether a game says something of its player: they placed pieces in it, and it is ranked and played to its end.
func Counts(e *library.Entry) bool {
	return e.Playable && e.Ending == replay.Finished && !e.People && e.Ranks() && !e.Abandoned() && e.ByPerson.Pieces > 0
}

// History returns the games of each mode that count, oldest first.
func History(games library.Games, cache Cache) map[game.Mode][]Game {
	history := map[game.Mode][]Game{}
	for i := range slices.Backward(games) {
		if e := &games[i]; Counts(e) {
			g := Game{Entry: e}
			g.Figures, g.Reviewed = cache.Of(e)
			history[e.Mode] = append(history[e.Mode], g)
		}
	}
	return history
}

// Totals sums up all that a person has played of a mode, ranked or not.
type Totals struct {
	Games, Pieces, Lines int
	Ticks                game.Ticks
}

// TotalsOf returns those of each mode.
func TotalsOf(games library.Games) map[game.Mode]Totals {
	totals := map[game.Mode]Totals{}
	for i := range games {
		if e := &games[i]; e.Playable && e.ByPerson.Pieces > 0 {
			t := totals[e.Mode]
			totals[e.Mode] = Totals{t.Games + 1, t.Pieces + e.ByPerson.Pieces, t.Lines + e.ByPerson.Lines, t.Ticks + e.ByPerson.Ticks}
		}
	}
	return totals
}
