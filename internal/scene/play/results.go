package play

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"tetris/board"
	"tetris/game"
	"tetris/internal/canvas"
	"tetris/internal/input"
	"tetris/internal/look"
	"tetris/internal/phrase"
	"tetris/internal/replay"
	"tetris/internal/stats"
	"tetris/internal/store"
	"tetris/internal/ui"
	"tetris/internal/view"
	"tetris/piece"
)

// results is the screen that a game ends on.
type results struct {
	game    *scene
	summary replay.Summary
	heights []stats.Span
}

func newResults(game *scene) *results {
	const spans = 168
	return &results{game: game, summary: game.live.Summary(), heights: game.live.Tally.Heights(spans)}
}

func (r *results) Update() {
	r.game.takeHistory()
	switch a := r.game.app; {
	case a.Controls.Pressed(input.Back):
		a.Pop()
	case a.Controls.Pressed(input.Restart):
		r.game.again()
	}
}

func (r *results) Draw(u *ui.UI) {
	title, _ := r.game.verdict(u.Palette)
	body, back := u.Header(title)
	if back {
		r.game.app.Pop()
	}
	r.drawButtons(u, body.CutBottom(48))
	body.CutBottom(canvas.Gap)

	side := body.CutRight(264)
	body.CutRight(canvas.Gap)
	r.drawWells(u, view.Card(u.Canvas, &side, 312, ""))
	view.Bars(u.Canvas, view.Card(u.Canvas, &side, side.H, "CLEARS"), r.clears())

	r.drawResult(u, view.Card(u.Canvas, &body, 148, ""))
	card := view.Card(u.Canvas, &body, 148, "")
	for i, f := range r.figures() {
		f.Draw(u.Canvas, card.Row(i/4, 2, 4).Column(i%4, 4, ui.Spacing).Moved(0, 2))
	}
	if cause := r.game.session.Forfeit(); cause != nil {
		card = view.Card(u.Canvas, &body, body.H, "WHY THE OPPONENT FORFEITED")
		u.Paragraph(card.Inset(0, ui.Spacing), canvas.Body, canvas.Left, u.Text, phrase.Capital(cause.Error())+".")
	} else {
		r.drawHeights(u, view.Card(u.Canvas, &body, body.H, "STACK HEIGHT"))
	}
	u.Footer(u.Hint("Choose", input.Left, input.Right), u.Hint("Confirm", input.Confirm), u.Hint("Play again", input.Restart), u.Hint("Back", input.Back))
}

// drawWells draws each well as the game left it.
func (r *results) drawWells(u *ui.UI, card canvas.Rect) {
	match := r.game.live.Match()
	if match.Seats() == 1 {
		view.Thumbnail(u.Canvas, card.Inset(0, 2), match.Game(0).Well())
		return
	}
	for seat, player := range r.game.players(u.Palette) {
		column := card.Centred(card.W+ui.Spacing, 260).Column(seat, 2, 4)
		u.Write(column.CutTop(28), canvas.Strong, canvas.Centre, player.accent, player.name)
		view.Thumbnail(u.Canvas, column, match.Game(game.Seat(seat)).Well())
	}
}

func (r *results) drawButtons(u *ui.UI, row canvas.Rect) {
	a, live := r.game.app, r.game.live
	records := row.CutRight(264)
	row.CutRight(canvas.Gap)
	again, recorded := row, r.summary.Stats.Pieces > 0
	if recorded {
		again = row.Column(0, 2, canvas.Gap)
	}
	if u.TonedButton(again, ui.Primary, "Play again") {
		r.game.again()
	}
	if recorded && u.SymbolButton(row.Column(1, 2, canvas.Gap), ui.Plain, look.Play, "Watch replay") {
		a.Push(a.Screens.Recorded(live.Bytes()))
	}
	if u.Button(records.Column(0, 2, canvas.Gap), "Records") {
		a.Push(a.Screens.Records(r.summary.Mode))
	}
	if u.Button(records.Column(1, 2, canvas.Gap), "Menu") {
		a.Home()
	}
}

// timed reports whether the result is a time.
func (r *results) timed() bool {
	return r.summary.Mode.Goal().Race() && r.summary.Outcome == game.ReachedGoal
}

// drawResult draws the score, the time or the wins, and how it ranks.
func (r *results) drawResult(u *ui.UI, card canvas.Rect) {
	s := &r.summary
	name, value := "SCORE", phrase.Number(s.Stats.Score)
	switch {
	case s.Mode == game.Versus:
		name, value = "WINS", r.game.plan.wins.String()
	case r.timed():
		name, value = "TIME", phrase.Stopwatch(s.Stats.Ticks)
	case r.summary.Mode.Goal().Race():
		name, value = "PROGRESS", (&store.Entry{Summary: *s, Playable: true}).Headline()
	}
	top := card.CutTop(24)
	r.game.drawTrouble(u, &top)
	if s.Assisted {
		view.Badge(u.Canvas, &top, u.Robot, "ROBOT")
	}
	if s.RobotPieces < s.Stats.Pieces {
		view.Badge(u.Canvas, &top, u.You, "YOU")
	}
	u.Write(top, canvas.Caption, canvas.Left, u.Muted, strings.ToUpper(s.Mode.String())+" "+name)
	remark := card.CutBottom(26)
	u.Write(card.Moved(0, -3), canvas.Banner, canvas.Left, u.Text, value)
	words, ink := r.ranking(u.Palette)
	u.Write(remark, canvas.Strong, canvas.Left, ink, words)
}

// ranking compares the game with the best before it.
func (r *results) ranking(p look.Palette) (string, color.NRGBA) {
	s, standing := &r.summary, &r.game.standing
	who, whose, accent := replay.Person, "your", p.You
	if s.Assisted {
		who, whose, accent = replay.Robot, "the robot's", p.Robot
	}
	result, ranks := store.ResultOf(s, who)
	best, own := standing.best[who], ""
	if kept, ranks := store.ResultOf(s, replay.Person); ranks && s.Assisted {
		own = fmt.Sprintf("  ·  your own %s ranks %s", kept, humanize.Ordinal(standing.place(kept, replay.Person)))
	}
	switch {
	case r.game.session.Forfeit() != nil:
		return phrase.Opponent(s.Opponent) + " forfeited", p.Muted
	case s.Unranked() != "" && len(best) > 0 && s.Opponent == "":
		return fmt.Sprintf("Unranked: %s  ·  %s best is %s", s.Unranked(), whose, best[0].Result), p.Muted
	case s.Unranked() != "":
		return "Unranked: " + s.Unranked(), p.Muted
	case !standing.known:
		return "", p.Muted
	case s.Opponent != "" && s.Assisted:
		return "A match that the robot played in is not counted in your record", p.Muted
	case s.Opponent != "":
		won, lost := store.Games{{Summary: *s, Playable: true}}.Wins(s.Opponent)
		return fmt.Sprintf("In all, you have won %d and lost %d against %s", standing.won+won, standing.lost+lost, phrase.Opponent(s.Opponent)), p.Muted
	case !ranks && len(best) > 0:
		return fmt.Sprintf("Not ranked  ·  %s best is %s", whose, best[0].Result) + own, p.Muted
	case !ranks:
		return "Not ranked: the game stopped short" + own, p.Muted
	case result.Value == 0 && len(best) == 0:
		return "Fill a whole row to clear it and score" + own, p.Muted
	case len(best) == 0:
		return phrase.Capital(whose) + " first result, and the one to beat" + own, accent
	case result.Beats(best[0].Result):
		return fmt.Sprintf("New best!  %s on %s %s", result.Since(best[0].Result), whose, best[0].Result) + own, accent
	default:
		return fmt.Sprintf("%s place  ·  %s from %s best of %s",
			humanize.Ordinal(standing.place(result, who)), result.Since(best[0].Result), whose, best[0].Result) + own, p.Muted
	}
}

func (r *results) figures() []view.Figure {
	mode, s, tally := r.summary.Mode, r.summary.Stats, r.game.live.Tally
	var list []view.Figure
	add := func(name, value string) { list = append(list, view.Figure{Name: name, Value: value}) }
	add("Lines", phrase.Number(s.Lines))
	add("Pieces", phrase.Number(s.Pieces))
	add("Pieces / second", fmt.Sprintf("%.2f", tally.PiecesPerSecond()))
	add("Keys / piece", fmt.Sprintf("%.2f", tally.KeysPerPiece()))
	if r.timed() {
		add("Score", phrase.Number(s.Score))
	} else {
		add("Time", phrase.Clock(s.Ticks))
	}
	if mode.MaxLevel() > 1 {
		add(phrase.Level(mode), phrase.Number(s.Level))
	} else {
		add("Attack", phrase.Number(s.Attack))
	}
	if mode.System() == piece.Modern {
		add("Finesse faults", phrase.Number(tally.FinesseFaults))
		add("Best combo", phrase.Number(tally.Clears.BestCombo))
	} else {
		add("Points / line", fmt.Sprintf("%.2f", float64(s.Score)/float64(max(1, s.Lines))))
		add("Tetris rate", fmt.Sprintf("%d%%", 100*4*tally.Clears.Rows[4]/max(1, s.Lines)))
	}
	return list
}

func (r *results) clears() []view.Tally {
	clears := r.game.live.Tally.Clears
	tallies := view.ClearTallies([4]int(clears.Rows[1:]))
	if r.summary.Mode.System() == piece.Modern {
		tallies = append(tallies, view.Tally{Name: "T-spin", Count: clears.TSpins}, view.Tally{Name: "Perfect", Count: clears.Perfects})
	}
	return tallies
}

// drawHeights plots the stack over the game, in the colour of whoever was playing.
func (r *results) drawHeights(u *ui.UI, card canvas.Rect) {
	card.CutTop(ui.Spacing)
	scale := card.CutLeft(28)
	axis := card.CutBottom(22)
	u.Write(axis, canvas.Small, canvas.Left, u.Muted, phrase.Clock(0))
	u.Write(axis, canvas.Small, canvas.Right, u.Muted, phrase.Clock(r.summary.Stats.Ticks))
	for rows := 0; rows <= board.Visible; rows += board.Visible / 2 {
		y := card.Bottom() - card.H*float64(rows)/board.Visible
		u.Fill(canvas.Rect{X: card.X, Y: y, W: card.W, H: 1}, 0, u.Line)
		u.Write(canvas.Rect{X: scale.X, Y: y, W: scale.W - ui.Spacing}, canvas.Small, canvas.Right, u.Muted, phrase.Number(rows))
	}
	var previous float64
	for i, span := range r.heights {
		ink, column := u.You, card.Column(i, len(r.heights), 0)
		if span.Robot {
			ink = u.Robot
		}
		bar := column.CutBottom(card.H * min(1, float64(span.Height)/board.Visible))
		u.Fill(bar, 0, look.Fade(ink, 0.25))
		u.Fill(canvas.Rect{X: bar.X, Y: bar.Y - 1, W: bar.W, H: 2}, 0, ink)
		if i > 0 {
			u.Fill(canvas.Rect{X: bar.X - 1, Y: min(bar.Y, previous) - 1, W: 2, H: math.Abs(bar.Y-previous) + 2}, 0, ink)
		}
		previous = bar.Y
	}
}
