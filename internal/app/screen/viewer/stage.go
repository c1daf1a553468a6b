package viewer

import (
	"image/color"

	"tetris/game"
	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/internal/replay"
	"tetris/internal/text/phrase"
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
	s.drawByline(u, view.Above(l.Right))

	view.Hold(u.Canvas, &l.Left, s.game())
	view.Figures(u.Canvas, &l.Left, s.game(), s.pieceCount())
	s.drawKeypad(u, l.Left, 0)
	view.Next(u.Canvas, &l.Right, s.game())
	s.drawReview(u, l.Right)
}

// drawMatch gives the first seat its usual half, and shares the other between
// the opponent and the review.
func (s *screen) drawMatch(u *ui.UI, area canvas.Rect) {
	const reviewWidth, titleWidth = 232, 168
	l := view.Side(u.Canvas, area, 0, s.well(u, 0))
	s.drawOutlines(u, l.Grid)
	s.drawTitle(u, view.Above(canvas.Rect{X: l.Left.X, Y: l.Left.Y, W: titleWidth}))

	other := area.Column(1, 2, canvas.Gap)
	other.Y, other.H = l.Left.Y, l.Left.H
	column := other.CutLeft(reviewWidth)
	other.CutLeft(canvas.Gap)
	s.drawByline(u, view.Above(column))
	s.drawKeypad(u, column.CutBottom(keypadCardHeight), 0)
	column.CutBottom(canvas.Gap)
	s.drawReview(u, column)
	s.drawOpponent(u, other)
}

func (s *screen) drawOpponent(u *ui.UI, column canvas.Rect) {
	const headroom = 32
	g := s.cursor.Match().Game(1)
	s.drawKeypad(u, column.CutBottom(keypadCardHeight), 1)
	u.Write(column.CutBottom(30), canvas.Small, canvas.Centre, u.Muted,
		"Attack "+phrase.Number(g.Stats().Attack)+", waiting "+phrase.Number(g.WaitingGarbage()))
	name := view.Above(column)
	column.Y, column.H = column.Y-headroom, column.H+headroom
	s.well(u, 1).Draw(u.Canvas, view.NewGrid(u.Canvas, column))
	u.Write(name, canvas.Strong, canvas.Right, u.Robot, phrase.Opponent(s.recording.Summary.Opponent))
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
	if u.SymbolButton(line.CutLeft(line.H), ui.Plain, theme.Left, "") {
		s.app.Pop()
	}
	line.CutLeft(12)
	u.Write(line, canvas.Heading, canvas.Left, u.Text, "Replay")
	if line.W > 2*u.Measure(canvas.Heading, "Replay") {
		u.Write(line.Inset(4, 0), canvas.Body, canvas.Right, u.Muted, phrase.Mode(s.game().Mode()))
	}
}

// drawByline says when the game was played, and who is in control at this point.
func (s *screen) drawByline(u *ui.UI, line canvas.Rect) {
	view.Badge(u.Canvas, &line, s.accent(u, 0), [...]string{replay.Person: "YOU", replay.Robot: "ROBOT"}[s.cursor.Control(0)])
	u.Write(line, canvas.Small, canvas.Left, u.Muted, phrase.Date(s.recording.Summary.Started))
}

func (s *screen) pieceCount() string {
	all := s.recording.Summary.Stats.Pieces
	return "Piece " + phrase.Number(min(s.piece(), all)) + " of " + phrase.Number(all)
}

func (s *screen) drawKeypad(u *ui.UI, column canvas.Rect, seat game.Seat) {
	inside := view.Card(u.Canvas, &column, min(column.H, keypadCardHeight), "")
	s.keypads[seat].Draw(u.Canvas, inside, s.game().Mode().Rules(), s.accent(u, seat))
}
