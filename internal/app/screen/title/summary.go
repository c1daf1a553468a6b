package title

import (
	"image/color"
	"slices"
	"strings"

	"tetris/board"
	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/view"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/text/phrase"
	"tetris/robot"
)

// topResults is the number of best results on show.
const topResults = 3

// librarySummary is what the title screen shows of the library. The zero value is not read yet.
type librarySummary struct {
	read       bool
	unfinished *library.Entry
	// replays holds the last game and the best three.
	replays []replayCard
	// best holds the player's own best few in each mode.
	best    [len(blurbs)][]library.Ranked
	records map[string]record
}

type replayCard struct {
	library.Entry
	result  string
	players library.Players
}

// record counts the matches against one opponent.
type record struct{ won, lost int }

func summarise(games library.Games) librarySummary {
	s := librarySummary{read: true, records: map[string]record{}}
	if entry, ok := games.Unfinished(); ok {
		s.unfinished = &entry
	}
	if last, ok := games.Last(); ok {
		s.replays = append(s.replays, replayCard{last, last.Headline(), last.Players()})
	}
	for _, mode := range game.Modes() {
		own := games.Best(mode, replay.Person)
		s.best[mode] = slices.Clone(own[:min(len(own), topResults)])
	}
	ranker := library.You
	if len(s.best[game.Classic]) == 0 {
		ranker = library.Robot
	}
	for _, top := range games.Top() {
		s.replays = append(s.replays, replayCard{top.Entry, phrase.Count(top.Result.Value, "point"), ranker})
	}
	for _, name := range robot.Opponents() {
		won, lost := games.Wins(name)
		s.records[name] = record{won, lost}
	}
	return s
}

var captions = [...]string{"Last game", "Best in Classic", "Second best", "Third best"}

func (s *librarySummary) draw(u *ui.UI, r canvas.Rect, a *app.App) {
	card := view.Card(u.Canvas, &r, r.H, "REPLAYS")
	if len(s.replays) == 0 {
		if s.read {
			u.Write(card.Moved(0, -ui.Spacing), canvas.Body, canvas.Centre, u.Muted, "Every game is recorded. Your last one and your best three will be here.")
		}
		return
	}
	inks := [...]color.NRGBA{library.You: u.You, library.Robot: u.Robot, library.Both: u.Muted}
	for i, caption := range captions {
		at := card.Inset(-ui.Spacing, 0).Moved(0, 4).Column(i, len(captions), ui.Spacing)
		cells, result, who := view.Cells(new(board.Well)), line{"None yet", u.Muted}, line{}
		if i < len(s.replays) {
			e := &s.replays[i]
			if u.Row(at, false).Chosen {
				a.Push(a.Screens.Viewer(e.Path))
			}
			cells, result, who = e.Thumbnail, line{e.result, u.Text}, line{phrase.Mode(e.Mode) + ", " + strings.ToLower(e.players.String()), inks[e.players]}
		}
		at = at.Inset(ui.Spacing, 4)
		view.Thumbnail(u.Canvas, at.CutLeft(36), cells)
		at.CutLeft(12)
		u.Write(at.Row(0, 3, 0), canvas.Small, canvas.Left, u.Muted, caption)
		u.Write(at.Row(1, 3, 0), canvas.Strong, canvas.Left, result.ink, result.text)
		u.Write(at.Row(2, 3, 0), canvas.Small, canvas.Left, who.ink, who.text)
	}
}
