package replays

import (
	"cmp"
	"slices"

	"tetris/game"
	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/text/phrase"
)

// A sieve passes some games, and an order sorts them.
type (
	sieve struct {
		name   string
		passes func(*library.Entry) bool
	}
	order struct {
		name    string
		compare func(a, b *library.Entry) int
	}
)

func everything(*library.Entry) bool { return true }

func modeSieves() []sieve {
	sieves := []sieve{{"All", everything}}
	for _, mode := range game.Modes() {
		sieves = append(sieves, sieve{phrase.Mode(mode), func(e *library.Entry) bool { return e.Playable && e.Mode == mode }})
	}
	return sieves
}

func playerSieves() []sieve {
	sieves := []sieve{{"Anyone", everything}}
	for _, who := range []library.Players{library.You, library.Robot, library.Both} {
		sieves = append(sieves, sieve{who.String(), func(e *library.Entry) bool { return e.Playable && e.Players() == who }})
	}
	return sieves
}

// stateSieves start with one that keeps restarts from burying real games.
func stateSieves() []sieve {
	return []sieve{
		{"Played", func(e *library.Entry) bool { return !e.Abandoned() || e.Favourite }},
		{"Finished", func(e *library.Entry) bool { return e.Ending == replay.Finished && !e.Abandoned() }},
		{"Unfinished", func(e *library.Entry) bool { return e.Playable && e.CanContinue() }},
		{"Abandoned", (*library.Entry).Abandoned},
		{"All", everything},
	}
}

func orders() []order {
	return []order{
		{"Newest", func(a, b *library.Entry) int { return b.Started.Compare(a.Started) }},
		{"Oldest", func(a, b *library.Entry) int { return a.Started.Compare(b.Started) }},
		{"Best", library.ByResult},
		{"Longest", func(a, b *library.Entry) int { return cmp.Compare(b.Stats.Ticks, a.Stats.Ticks) }},
	}
}

// dial is one choice out of several.
type dial[T any] struct {
	options []T
	at      int
}

func (d *dial[T]) chosen() T { return d.options[d.at] }

// turn reports whether the choice changed.
func (d *dial[T]) turn(step int) bool {
	d.at = (d.at + step + len(d.options)) % len(d.options)
	return step != 0
}

// filter says which games are shown, and in what order.
type filter struct {
	state, mode, player dial[sieve]
	order               dial[order]
	onlyFavourites      bool
}

func newFilter() filter {
	return filter{
		state: dial[sieve]{options: stateSieves()}, mode: dial[sieve]{options: modeSieves()},
		player: dial[sieve]{options: playerSieves()}, order: dial[order]{options: orders()},
	}
}

// apply returns the entries themselves, so that a change to one shows in the list too.
func (f *filter) apply(games library.Games) (shown []*library.Entry) {
	for i := range games {
		if e := &games[i]; f.state.chosen().passes(e) && f.mode.chosen().passes(e) && f.player.chosen().passes(e) && (e.Favourite || !f.onlyFavourites) {
			shown = append(shown, e)
		}
	}
	slices.SortStableFunc(shown, f.order.chosen().compare)
	return shown
}

// draw reports whether the player changed the filter. The controls stand one
// above another, because the arrows to the sides turn them.
func (f *filter) draw(u *ui.UI, r canvas.Rect) bool {
	const rows = 5
	changed := f.mode.turn(u.Stepper(r.Row(0, rows, 0), "Mode", f.mode.chosen().name))
	changed = f.player.turn(u.Stepper(r.Row(1, rows, 0), "Player", f.player.chosen().name)) || changed
	changed = f.order.turn(u.Stepper(r.Row(2, rows, 0), "Sort", f.order.chosen().name)) || changed
	changed = f.state.turn(u.Stepper(r.Row(3, rows, 0), "Show", f.state.chosen().name)) || changed
	return u.Toggle(r.Row(4, rows, 0), "Favourites only", &f.onlyFavourites) || changed
}
