package play

import (
	"fmt"
	"strings"

	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/replay/stats"
	"tetris/internal/text/phrase"
)

// results is the screen that a game ends on.
//
//	+--------------------------+---------+
//	| the result, and its rank | wells   |
//	| eight figures            |         |
//	| the stack's height       | clears  |
//	+--------------------------+---------+
//	| buttons                            |
type results struct {
	played  *scene
	summary replay.Summary
	heights []stats.Span
}

const (
	sideWidth    = 264
	wellsHeight  = 312
	resultHeight = 148
	buttonHeight = 48
	heightSpans  = 168
)

func newResults(played *scene) *results {
	return &results{played: played, summary: played.recorded.Summary(), heights: played.recorded.Tally.Heights(heightSpans)}
}

func (r *results) Update() {
	r.played.takeHistory()
	switch a := r.played.app; {
	case a.Controls.Pressed(input.Back):
		a.Pop()
	case a.Controls.Pressed(input.Restart):
		r.played.again()
	}
}

func (r *results) Draw(u *ui.UI) {
	title, _ := r.played.verdict(u.Palette)
	body, back := u.Header(title)
	if back {
		r.played.app.Pop()
	}
	r.drawButtons(u, body.CutBottom(buttonHeight))
	body.CutBottom(canvas.Gap)
	r.drawSide(u, body.CutRight(sideWidth))
	body.CutRight(canvas.Gap)
	r.drawMain(u, body)
	u.Footer(
		u.Hint("Choose", input.Left, input.Right), u.Hint("Confirm", input.Confirm),
		u.Hint("Play again", input.Restart), u.Hint("Back", input.Back))
}

func (r *results) drawSide(u *ui.UI, column canvas.Rect) {
	r.drawWells(u, view.Card(u.Canvas, &column, wellsHeight, ""))
	clears := clearTallies(r.summary.Mode, r.played.recorded.Tally.Clears)
	view.Bars(u.Canvas, view.Card(u.Canvas, &column, column.H, "CLEARS"), clears)
}

func (r *results) drawMain(u *ui.UI, column canvas.Rect) {
	const rows, perRow = 2, 4
	r.drawResult(u, view.Card(u.Canvas, &column, resultHeight, ""))
	card := view.Card(u.Canvas, &column, resultHeight, "")
	for i, f := range figuresOf(&r.summary, r.played.recorded.Tally) {
		f.Draw(u.Canvas, card.Row(i/perRow, rows, 4).Column(i%perRow, perRow, ui.Spacing).Moved(0, 2))
	}
	if _, cause := r.played.session.Forfeit(); cause != nil {
		card = view.Card(u.Canvas, &column, column.H, "WHY THE OPPONENT FORFEITED")
		u.Paragraph(card.Inset(0, ui.Spacing), canvas.Body, canvas.Left, u.Text, phrase.Capital(cause.Error())+".")
		return
	}
	drawHeights(u, view.Card(u.Canvas, &column, column.H, "STACK HEIGHT"), r.heights, r.summary.Stats.Ticks)
}

// drawWells draws each well as the game left it.
func (r *results) drawWells(u *ui.UI, card canvas.Rect) {
	seats := r.played.session.Seats()
	if len(seats) == 1 {
		view.Thumbnail(u.Canvas, card.Inset(0, 2), seats[0].Game().Well())
		return
	}
	for i, seat := range seats {
		player := nameplateOf(seat, u.Palette)
		column := card.Centred(card.W+ui.Spacing, 260).Column(i, len(seats), 4)
		u.Write(column.CutTop(28), canvas.Strong, canvas.Centre, player.accent, player.name)
		view.Thumbnail(u.Canvas, column, seat.Game().Well())
	}
}

func (r *results) drawButtons(u *ui.UI, row canvas.Rect) {
	a := r.played.app
	side := row.CutRight(sideWidth)
	row.CutRight(canvas.Gap)
	again, hasReplay := row, r.summary.Stats.Pieces > 0
	if hasReplay {
		again = row.Column(0, 2, canvas.Gap)
	}
	if u.TonedButton(again, ui.Primary, "Play again") {
		r.played.again()
	}
	if hasReplay && u.SymbolButton(row.Column(1, 2, canvas.Gap), ui.Plain, theme.Play, "Watch replay") {
		a.Push(a.Screens.Recorded(r.played.recorded.Bytes()))
	}
	if u.Button(side.Column(0, 2, canvas.Gap), "Records") {
		a.Push(a.Screens.Records(r.summary.Mode))
	}
	if u.Button(side.Column(1, 2, canvas.Gap), "Menu") {
		a.Home()
	}
}

// drawResult draws the score, the time or the wins, and how it ranks.
func (r *results) drawResult(u *ui.UI, card canvas.Rect) {
	s, result := &r.summary, r.headline()
	top := card.CutTop(24)
	r.played.drawTrouble(u, &top)
	if s.Assisted {
		view.Badge(u.Canvas, &top, u.Robot, "ROBOT")
	}
	if s.RobotPieces < s.Stats.Pieces {
		view.Badge(u.Canvas, &top, u.You, "YOU")
	}
	u.Write(top, canvas.Caption, canvas.Left, u.Muted, strings.ToUpper(s.Mode.String()+" "+result.Name))

	remark := card.CutBottom(26)
	u.Write(card.Moved(0, -3), canvas.Banner, canvas.Left, u.Text, result.Value)
	words, isBest := r.remark()
	ink := u.Muted
	switch {
	case isBest && s.Assisted:
		ink = u.Robot
	case isBest:
		ink = u.You
	}
	u.Write(remark, canvas.Strong, canvas.Left, ink, words)
}

func (r *results) headline() view.Figure {
	switch s := &r.summary; {
	case s.Mode.Rules().Seats > 1:
		return view.Figure{Name: "Wins", Value: r.played.plan.wins.String()}
	case finishedRace(s):
		return view.Figure{Name: "Time", Value: phrase.Stopwatch(s.Stats.Ticks)}
	case s.Mode.Goal().Race():
		entry := library.Entry{Summary: *s, Playable: true}
		return view.Figure{Name: "Progress", Value: entry.Headline()}
	default:
		return view.Figure{Name: "Score", Value: phrase.Number(s.Stats.Score)}
	}
}

func (r *results) remark() (words string, isBest bool) {
	if _, cause := r.played.session.Forfeit(); cause != nil {
		return fmt.Sprintf("%s forfeited", phrase.Opponent(r.summary.Opponent)), false
	}
	return r.played.standing.remark(&r.summary)
}
