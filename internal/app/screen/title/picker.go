package title

import (
	"fmt"
	"image/color"
	"math"

	"github.com/dustin/go-humanize"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/screen/play"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/internal/replay/library"
	"tetris/internal/text/phrase"
	"tetris/piece"
	"tetris/robot"
)

// picker is the list of modes, and the options of the selected one.
type picker struct {
	modes    ui.List
	choices  [len(blurbs)]choice
	opponent int
}

// choice is what is kept for each mode.
type choice struct {
	picture game.Game
	level   int
	relaxed bool
}

func newPicker() (p picker) {
	for _, mode := range game.Modes() {
		p.choices[mode] = choice{picture: blurbs[mode].picture(mode), level: 1}
	}
	return p
}

func (p *picker) mode() game.Mode { return game.Mode(p.modes.Selected) }

type line struct {
	text string
	ink  color.NRGBA
}

// drawItem draws an entry of the menu: an emblem beside two lines.
func drawItem(u *ui.UI, r canvas.Rect, emblem func(canvas.Rect), name, about line) {
	r = r.Centred(r.W-24, 40)
	emblem(r.CutLeft(40))
	r.CutLeft(12)
	u.Write(r.Row(0, 2, 0), canvas.Strong, canvas.Left, name.ink, name.text)
	u.Write(r.Row(1, 2, 0), canvas.Small, canvas.Left, about.ink, about.text)
}

func (p *picker) drawModes(u *ui.UI, r canvas.Rect, a *app.App) {
	u.Card(r)
	r = r.Inset(ui.Spacing, ui.Spacing)
	chosen := u.List(r, &p.modes, len(blurbs), math.Floor(r.H/float64(len(blurbs))), func(row int, at canvas.Rect) {
		emblem := piece.Piece{System: piece.Modern, Kind: blurbs[row].emblem}
		drawItem(u, at, func(at canvas.Rect) { view.Piece(u.Canvas, at, emblem, 10, 1) },
			line{phrase.Mode(game.Mode(row)), u.Text}, line{blurbs[row].line, u.Muted})
	})
	// A click only selects, so that the options can be seen first.
	if chosen && u.Controls.Pressed(input.Confirm) {
		p.start(a, false)
	}
}

func (p *picker) drawDetail(u *ui.UI, r canvas.Rect, a *app.App, summary *librarySummary) {
	u.Card(r)
	r = r.Inset(canvas.Gap, canvas.Gap)
	picture := r.CutLeft(172)
	picture.Y, picture.H = picture.Y-36, picture.H+40 // The well's headroom is not needed.
	view.Well{Game: &p.choices[p.mode()].picture, Ghost: true}.Draw(u.Canvas, view.NewGrid(u.Canvas, picture))
	r.CutLeft(canvas.Gap)

	mode := p.mode()
	watch := r.CutBottom(ui.RowHeight)
	r.CutBottom(ui.Spacing + 2)
	start := r.CutBottom(48)
	r.CutBottom(ui.Spacing + 2)
	options := r.CutBottom(2 * 38)

	heading := r.CutTop(36)
	u.Write(heading.CutLeft(u.Measure(canvas.Figure, phrase.Mode(mode))+ui.Spacing), canvas.Figure, canvas.Left, u.Text, phrase.Mode(mode))
	if best := summary.best[mode]; len(best) > 0 && best[0].Result.Value > 0 {
		u.Write(heading, canvas.Strong, canvas.Right, u.You, "Best "+best[0].Result.String())
	}
	r.CutTop(4)
	u.Paragraph(r, canvas.Small, canvas.Left, u.Muted, blurbs[mode].about)

	p.drawOptions(u, options.Inset(-ui.Spacing, 0), summary)
	if u.SymbolButton(start, ui.You, theme.Play, "Play") {
		p.start(a, false)
	}
	if u.SymbolButton(watch, ui.Robot, theme.Robot, "Watch the robot") {
		p.start(a, true)
	}
}

func (p *picker) drawOptions(u *ui.UI, r canvas.Rect, summary *librarySummary) {
	first, second := r.Row(0, 2, 0), r.Row(1, 2, 0)
	switch mode, c := p.mode(), &p.choices[p.mode()]; {
	case mode.MaxLevel() > 1:
		c.level += u.Stepper(first, "Starting "+phrase.Level(mode), phrase.Number(c.level))
		c.level = max(1, min(c.level, mode.MaxLevel()))
		u.Toggle(second, "Relaxed: never faster", &c.relaxed)
	case mode == game.Versus:
		names := robot.Opponents()
		p.opponent += u.Stepper(first, "Opponent", phrase.Opponent(names[p.opponent]))
		p.opponent = max(0, min(p.opponent, len(names)-1))
		record := summary.records[names[p.opponent]]
		u.Write(second.Inset(ui.Spacing, 0), canvas.Small, canvas.Left, u.Muted,
			fmt.Sprintf("Difficulty %d of %d  ·  won %d, lost %d", p.opponent+1, len(names), record.won, record.lost))
	default:
		drawTopResults(u, r.Inset(ui.Spacing, 2), summary.best[mode])
	}
}

func drawTopResults(u *ui.UI, r canvas.Rect, best []library.Ranked) {
	for i := range topResults {
		row, result := r.Row(i, topResults, 0), line{"–", u.Muted}
		if i < len(best) {
			result = line{best[i].Result.String(), u.Text}
			u.Write(row, canvas.Small, canvas.Right, u.Muted, phrase.Date(best[i].Started))
		}
		u.Write(row.CutLeft(36), canvas.Small, canvas.Left, u.Muted, humanize.Ordinal(i+1))
		u.Write(row.CutLeft(104), canvas.Strong, canvas.Left, result.ink, result.text)
	}
}

func (p *picker) start(a *app.App, autoplay bool) {
	mode, c := p.mode(), &p.choices[p.mode()]
	plan := play.Plan{Setup: game.Setup{Mode: mode}, Autoplay: autoplay, Pace: a.Settings.Pace}
	if mode.MaxLevel() > 1 {
		plan.Setup.Level, plan.Setup.Relaxed = c.level, c.relaxed
	}
	if mode == game.Versus {
		plan.Opponent = robot.Opponents()[p.opponent]
	}
	scene, err := play.Start(a, plan)
	a.Warn(err)
	if err == nil {
		a.Push(scene)
	}
}
