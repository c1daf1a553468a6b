// Package records is the screen of the best ten games of each mode, the
// player's beside the robot's. Each opens its replay.
package records

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/profile/choices"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/task"
	"tetris/internal/text/phrase"
	"tetris/robot"
)

const places = 10

type screen struct {
	app     *app.App
	reading task.Task[[]table]
	// tables is indexed by mode, and empty until the library is read.
	tables []table
	mode   int
}

// table is a mode's records.
type table struct {
	// best is indexed by who played.
	best             [2][]library.Ranked
	tallies, friends []tally
}

func (t *table) empty() bool {
	return len(t.best[0])+len(t.best[1]) == 0 && !slices.ContainsFunc(slices.Concat(t.tallies, t.friends), func(t tally) bool { return t.won+t.lost > 0 })
}

// tally is how the player has done against an opponent.
type tally struct {
	opponent  string
	won, lost int
}

// New returns the records screen, open at a mode.
func New(a *app.App, mode game.Mode) app.Scene {
	s := &screen{app: a, mode: int(mode)}
	s.Resume()
	return s
}

func (s *screen) Resume() {
	own, players := s.app.Profile.OwnGames(), s.app.Profile.Choices().Clone()
	s.reading = task.Go(func() (tables []table) {
		games := s.app.Profile.Library.Games()
		for _, mode := range game.Modes() {
			tables = append(tables, tableOf([...]library.Games{replay.Person: own(games), replay.Robot: games}, mode))
			if mode == game.Versus {
				tables[len(tables)-1].friends = friendTallies(games, players)
			}
		}
		return tables
	})
}

// friendTallies counts the present player's games against each other person whom they have played.
func friendTallies(games library.Games, players *choices.Players) (tallies []tally) {
	const most = 4
	for _, friend := range append(players.Listed(), "") {
		if won, lost := games.Between(players.Player(), friend, players.Key); won+lost > 0 {
			tallies = append(tallies, tally{cmp.Or(friend, "Player 2"), won, lost})
		}
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return b.won + b.lost - a.won - a.lost })
	return tallies[:min(len(tallies), most)]
}

// tableOf takes the games to rank for each controller.
func tableOf(games [2]library.Games, mode game.Mode) (t table) {
	opponents := robot.Opponents()
	for who := range t.best {
		best := games[who].Records(mode, replay.Controller(who))
		// A win over a harder opponent beats any over an easier one.
		slices.SortStableFunc(best, func(a, b library.Ranked) int {
			return slices.Index(opponents, b.Opponent) - slices.Index(opponents, a.Opponent)
		})
		t.best[who] = best[:min(len(best), places)]
	}
	if mode == game.Versus {
		for _, opponent := range opponents {
			won, lost := games[replay.Person].Wins(opponent)
			t.tallies = append(t.tallies, tally{phrase.Opponent(opponent), won, lost})
		}
	}
	return t
}

func (s *screen) Update() {
	if tables, done := s.reading.Take(); done {
		if first := slices.IndexFunc(tables, func(t table) bool { return !t.empty() }); s.tables == nil && first >= 0 && tables[s.mode].empty() {
			s.mode = first
		}
		s.tables = tables
	}
	switch c, modes := s.app.Controls, len(game.Modes()); {
	case c.Pressed(input.Back):
		s.app.Pop()
	case c.Repeated(input.PageUp):
		s.mode = (s.mode + modes - 1) % modes
	case c.Repeated(input.PageDown):
		s.mode = (s.mode + 1) % modes
	}
}

func (s *screen) Draw(u *ui.UI) {
	body, back := u.Header("Records")
	if back {
		s.app.Pop()
	}
	u.Choice(body.CutTop(ui.RowHeight+4), ui.Primary, phrase.Modes(), &s.mode)
	body.CutTop(canvas.Gap)
	u.Footer(u.Hint("Choose", input.Up, input.Down, input.Left, input.Right), u.Hint("Watch", input.Confirm),
		u.Hint("Mode", input.PageUp, input.PageDown), u.Hint("Back", input.Back))
	if s.tables == nil {
		u.Write(body, canvas.Body, canvas.Centre, u.Muted, "Reading the recordings…")
		return
	}
	t := &s.tables[s.mode]
	for _, tallies := range [...][]tally{t.tallies, t.friends} {
		if len(tallies) > 0 {
			drawTallies(u, body.CutTop(64), tallies)
			body.CutTop(ui.Spacing)
		}
	}
	for who, best := range t.best {
		s.drawRanking(u, body.Column(who, len(t.best), canvas.Gap), replay.Controller(who), best)
	}
}

func drawTallies(u *ui.UI, r canvas.Rect, tallies []tally) {
	u.Card(r)
	r = r.Inset(ui.Spacing, 10)
	u.Write(r.CutLeft(84).Row(1, 2, 0).Inset(4, 0), canvas.Small, canvas.Left, u.Muted, "Won – lost")
	for i, t := range tallies {
		at := r.Column(i, len(tallies), 2)
		u.Write(at.Row(0, 2, 0), canvas.Strong, canvas.Centre, u.Text, t.opponent)
		u.Write(at.Row(1, 2, 0), canvas.Small, canvas.Centre, u.Muted, fmt.Sprintf("%s – %s", phrase.Number(t.won), phrase.Number(t.lost)))
	}
}

func (s *screen) drawRanking(u *ui.UI, card canvas.Rect, who replay.Controller, best []library.Ranked) {
	title, symbol, accent, advice := cmp.Or(s.app.Profile.Player(), "You"), theme.Person, u.You, "No ranked game yet."
	if who == replay.Robot {
		title, symbol, accent, advice = "With the robot", theme.Robot, u.Robot, "Games that the robot takes any part in rank here."
	}
	u.Card(card)
	card = card.Inset(ui.Spacing, ui.Spacing)
	heading := card.CutTop(ui.RowHeight).Inset(ui.Spacing, 0)
	u.Symbol(heading.CutLeft(24).Centred(20, 20), symbol, accent)
	heading.CutLeft(12)
	u.Write(heading, canvas.Strong, canvas.Left, accent, title)
	if len(best) == 0 {
		u.Write(card, canvas.Small, canvas.Centre, u.Muted, advice)
	}
	for i := range best {
		r, entry := card.Row(i, places, 0), &best[i]
		if u.Row(r, false).Chosen {
			s.app.Watch(entry.Path)
		}
		r = r.Inset(ui.Spacing, 0)
		u.Write(r.CutLeft(24), canvas.Small, canvas.Centre, u.Muted, strconv.Itoa(i+1))
		r.CutLeft(12)
		u.Symbol(r.CutRight(16), theme.Play, u.Muted)
		r.CutRight(ui.Spacing)
		u.Write(r.CutRight(96), canvas.Small, canvas.Right, u.Muted, phrase.Day(entry.Started))
		u.Write(r.CutLeft(116), canvas.Heading, canvas.Left, u.Text, entry.Result.String())
		u.Write(r.Inset(4, 0), canvas.Small, canvas.Left, u.Muted, detail(entry, who))
	}
}

func detail(e *library.Ranked, who replay.Controller) string {
	switch {
	case e.Opponent != "":
		return "beat " + phrase.Opponent(e.Opponent)
	case e.Result.Timed:
		return phrase.Count(e.Stats.Pieces, "piece")
	case who == replay.Person && e.Assisted:
		return "before the robot"
	default:
		return phrase.Count(e.Stats.Lines, "line")
	}
}
