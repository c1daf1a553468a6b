package viewer

import (
	"image/color"
	"strings"

	"tetris/game"
	"tetris/internal/canvas"
	"tetris/internal/look"
	"tetris/internal/phrase"
	"tetris/internal/replay"
	"tetris/internal/ui"
	"tetris/internal/view"
)

const keypadCardHeight = 92

// drawStage draws the game as the play screen does, with the review beside it.
func (s *screen) drawStage(u *ui.UI, area canvas.Rect) {
	if s.cursor.Match().Seats() > 1 {
		s.drawMatch(u, area)
		return
	}
	l := view.Solo(u.Canvas, area)
	s.well(u, 0).Draw(u.Canvas, l.Grid)
	s.drawOutlines(u, l.Grid)
	s.drawTitle(u, view.Above(l.Left))
	s.drawDate(u, view.Above(l.Right))

	view.Hold(u.Canvas, &l.Left, s.game())
	view.Figures(u.Canvas, &l.Left, s.game(), s.pieceCount())
	s.drawKeypad(u, l.Left, 0)
	view.Next(u.Canvas, &l.Right, s.game())
	s.drawLesson(u, l.Right)
}

// drawMatch gives the first seat its usual half, and shares the other between
// the opponent and the review.
func (s *screen) drawMatch(u *ui.UI, area canvas.Rect) {
	const reviewWidth = 232
	l := view.Side(u.Canvas, area, 0, s.well(u, 0))
	s.drawOutlines(u, l.Grid)
	s.drawTitle(u, view.Above(canvas.Rect{X: l.Left.X, Y: l.Left.Y, W: reviewWidth}))

	other := area.Column(1, 2, canvas.Gap)
	other.Y, other.H = l.Left.Y, l.Left.H
	column := other.CutRight(reviewWidth)
	other.CutRight(canvas.Gap)
	s.drawDate(u, view.Above(column))
	s.drawKeypad(u, column.CutBottom(keypadCardHeight+24), 0)
	column.CutBottom(canvas.Gap)
	s.drawLesson(u, column)

	opponent := s.cursor.Match().Game(1)
	u.Write(view.Above(other), canvas.Strong, canvas.Left, u.Robot, phrase.Capital(s.recording.Summary.Opponent))
	s.drawKeypad(u, other.CutBottom(keypadCardHeight), 1)
	u.Write(other.CutBottom(32), canvas.Small, canvas.Centre, u.Muted,
		"Attack "+phrase.Number(opponent.Stats().Attack)+" · waiting "+phrase.Number(opponent.WaitingGarbage()))
	other.Y, other.H = other.Y-36, other.H+36 // The headroom lies above the columns.
	s.well(u, 1).Draw(u.Canvas, view.NewGrid(u.Canvas, other))
}

func (s *screen) well(u *ui.UI, seat game.Seat) view.Well {
	w := view.Well{
		Game: s.cursor.Match().Game(seat), Accent: s.accent(u, seat),
		// A ghost would be a third outline, and mean nothing.
		Ghost: s.app.Settings.Ghost && (seat != 0 || s.mistake() == nil),
	}
	if !s.app.Settings.ReduceMotion {
		w.Effects = &s.effects[seat]
	}
	return w
}

func (s *screen) accent(u *ui.UI, seat game.Seat) color.NRGBA {
	if s.cursor.Control(seat) == replay.Robot {
		return u.Robot
	}
	return u.You
}

func (s *screen) drawTitle(u *ui.UI, line canvas.Rect) {
	line = line.Inset(-4, 0)
	if u.SymbolButton(line.CutLeft(line.H), ui.Plain, look.Left, "") {
		s.app.Pop()
	}
	line.CutLeft(12)
	u.Write(line, canvas.Heading, canvas.Left, u.Text, phrase.Mode(s.game().Mode())+" replay")
}

func (s *screen) drawDate(u *ui.UI, line canvas.Rect) {
	u.Write(line, canvas.Small, canvas.Right, u.Muted, phrase.Date(s.recording.Summary.Started))
}

func (s *screen) pieceCount() string {
	all := s.recording.Summary.Stats.Pieces
	return "Piece " + phrase.Number(min(s.piece(), all)) + " of " + phrase.Number(all)
}

// drawKeypad shows a seat's keys and, if there is room, who is pressing them.
func (s *screen) drawKeypad(u *ui.UI, column canvas.Rect, seat game.Seat) {
	const captionHeight = 24
	inside := view.Card(u.Canvas, &column, min(column.H, keypadCardHeight+captionHeight+12), "")
	if inside.H > view.KeypadHeight {
		who := [...]string{replay.Person: "You", replay.Robot: "Robot"}[s.cursor.Control(seat)]
		u.Write(inside.CutTop(captionHeight).Moved(0, -2), canvas.Caption, canvas.Left, s.accent(u, seat), strings.ToUpper(who+" playing"))
	}
	s.keypads[seat].Draw(u.Canvas, inside, s.game().Mode().System(), s.accent(u, seat))
}
