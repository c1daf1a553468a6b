package play

import (
	"errors"
	"image/color"
	"slices"

	"tetris/game"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/internal/replay"
	"tetris/internal/session"
	"tetris/internal/text/phrase"
)

func (s *scene) Draw(u *ui.UI) {
	u.Limit(ui.PointerOnly)
	area := canvas.Page()
	area.CutBottom(ui.FooterHeight)
	if s.session.Match().Seats() > 1 {
		s.drawMatch(u, area)
	} else {
		s.drawSolo(u, area)
	}
	s.drawFooter(u)
}

func (s *scene) drawSolo(u *ui.UI, area canvas.Rect) {
	area.CutTop(10)
	g, l := s.seat.Game(), view.Solo(u.Canvas, area)
	heading := view.Above(l.Left)
	if goal := g.Mode().Goal(); goal == (game.Goal{}) {
		u.Write(heading.CutRight(80), canvas.Body, canvas.Right, u.Muted, phrase.Clock(g.Stats().Ticks))
	}
	u.Write(heading, canvas.Heading, canvas.Left, u.Text, phrase.Mode(g.Mode()))
	s.drawBadges(u, view.Above(l.Right))

	view.Hold(u.Canvas, &l.Left, g)
	view.Figures(u.Canvas, &l.Left, g, s.standing.note())
	s.drawClears(u, l.Left)

	view.Next(u.Canvas, &l.Right, g)
	s.drawButtons(u, l.Right.CutBottom(ui.RowHeight))
	l.Right.CutBottom(canvas.Gap)
	s.drawAutoplay(u, l.Right)

	s.well(u, 0).Draw(u.Canvas, l.Grid)
	s.drawNotice(u, l.Grid.Frame())
}

// drawClears fills the rest of a column with the clears, under the count of pieces if there is room.
func (s *scene) drawClears(u *ui.UI, column canvas.Rect) {
	const countHeight, leastChart = 84, 160
	if stats := s.seat.Game().Stats(); column.H >= countHeight+leastChart {
		card := view.Card(u.Canvas, &column, countHeight, "")
		view.Figure{Name: "Pieces", Value: phrase.Number(stats.Pieces)}.Draw(u.Canvas, card.Moved(0, 2))
	}
	card := view.Card(u.Canvas, &column, column.H, "CLEARS")
	view.Bars(u.Canvas, card, view.ClearTallies([4]int(s.recorded.Tally.Clears.Rows[1:])))
}

func (s *scene) drawMatch(u *ui.UI, area canvas.Rect) {
	area = area.Inset(canvas.Gap, 0)
	bar := area.CutBottom(barHeight)
	area.CutBottom(canvas.Gap)
	top := area.CutTop(44)
	top.CutTop(8)

	for seat := range s.session.Match().Seats() {
		player := nameplateOf(s.session.Seats()[seat], u.Palette)
		frame := view.Side(u.Canvas, area, seat, s.well(u, seat)).Grid.Frame()
		u.SymbolLabel(canvas.Rect{X: frame.X, Y: top.Y, W: frame.W, H: top.H}, canvas.Heading, player.accent, player.symbol, player.name)
		if seat == 0 {
			s.drawNotice(u, frame)
		}
	}
	score := canvas.Rect{X: top.Centre().X - 80, Y: top.Y, W: 160, H: top.H}
	u.Write(score, canvas.Figure, canvas.Centre, u.Text, s.plan.wins.String())
	u.Write(score.Moved(0, 28), canvas.Caption, canvas.Centre, u.Muted, "WINS")
	s.drawBadges(u, top)

	u.Card(bar)
	bar = bar.Inset(ui.Spacing, ui.Spacing)
	s.drawButtons(u, bar.CutRight(216))
	s.drawAutoplayBar(u, bar)
}

// nameplate says who has a seat.
type nameplate struct {
	name   string
	symbol theme.Symbol
	accent color.NRGBA
}

func nameplateOf(seat *session.Seat, p theme.Palette) nameplate {
	switch {
	case !seat.Autoplay():
		return nameplate{seat.Name(), theme.Person, p.You}
	case seat.Controls() != nil: // The robot stands in for a person.
		return nameplate{"Robot", theme.Robot, p.Robot}
	default:
		return nameplate{seat.Name(), theme.Robot, p.Robot}
	}
}

func (s *scene) well(u *ui.UI, seat game.Seat) view.Well {
	w := view.Well{Game: s.session.Match().Game(seat), Accent: u.Robot}
	if !s.app.Settings.ReduceMotion && !s.session.Turbo() {
		w.Effects = &s.effects[seat]
	}
	if seat > 0 {
		return w
	}
	if !s.seat.Autoplay() {
		w.Accent, w.Ghost = u.You, s.app.Settings.Ghost
	}
	if move, ok := s.seat.Target(); ok {
		w.Target = move.Piece
	}
	return w
}

// drawTrouble takes a badge off the end of a line, if the recording is behind.
func (s *scene) drawTrouble(u *ui.UI, line *canvas.Rect) {
	switch {
	case errors.Is(s.trouble, replay.ErrLimit):
		view.Badge(u.Canvas, line, u.Danger, "RECORDING FULL")
	case s.trouble != nil:
		view.Badge(u.Canvas, line, u.Danger, "NOT SAVED")
	}
}

func (s *scene) drawBadges(u *ui.UI, line canvas.Rect) {
	s.drawTrouble(u, &line)
	if summary := s.recorded.Summary(); summary.Unranked() != "" {
		view.Badge(u.Canvas, &line, u.Muted, "UNRANKED")
	}
}

func (s *scene) drawButtons(u *ui.UI, r canvas.Rect) {
	tone := ui.Plain
	if s.seat.Hinting() {
		tone = ui.Robot
	}
	if u.TonedButton(r.Column(0, 2, ui.Spacing), tone, "Hint") {
		s.seat.SetHinting(!s.seat.Hinting())
	}
	if u.SymbolButton(r.Column(1, 2, ui.Spacing), ui.Plain, theme.Pause, "Pause") && !s.session.Over() {
		s.pause()
	}
}

func (s *scene) drawFooter(u *ui.UI) {
	pause, keys := u.Hint("Pause", input.Pause), u.Hint("All keys", input.Help)
	if s.seat.Autoplay() {
		u.Footer(u.Hint("Take over", input.Autoplay), u.Hint("Pace", input.PaceDown, input.PaceUp), pause, keys)
		return
	}
	hints := []ui.Hint{
		u.Hint("Move", input.MoveLeft, input.MoveRight), u.Hint("Turn", input.TurnRight, input.TurnLeft),
		u.Hint("Lower", input.SoftDrop), u.Hint("Drop", input.HardDrop),
	}
	if s.plan.Setup.Mode.Rules().Hold {
		hints = append(hints, u.Hint("Hold", input.HoldPiece))
	}
	if u.Controls.UsingPad() { // Its labels are long, and its pad needs no explaining.
		hints = slices.Delete(hints, 0, 1)
	}
	u.Footer(append(hints, pause, u.Hint("Robot", input.Autoplay), u.Hint("Hint", input.Hint), keys)...)
}
