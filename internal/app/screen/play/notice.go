package play

import (
	"image/color"
	"strconv"

	"tetris/game"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/session"
)

// drawNotice writes over the player's well what holds the game up, if anything does.
func (s *scene) drawNotice(u *ui.UI, frame canvas.Rect) {
	const step = session.Countdown / counts
	// What shows during play keeps clear of both the new piece and the stack.
	middle, upper := frame.Moved(0, -frame.H/10), frame.Moved(0, -frame.H/4)
	held, left := s.app.Controls.HeldFor(input.Restart), s.session.Countdown()
	switch move, hinted := s.seat.Target(); {
	case s.app.Scene() != s:
	case s.session.Over():
		words, ink := s.verdict(u.Palette)
		u.Write(plate(u, middle.Centred(frame.W-32, 72), ink), canvas.Figure, canvas.Centre, ink, words)
	case held > 0 && held < restartHold:
		card := plate(u, upper.Centred(frame.W-48, 72), u.Line)
		u.Meter(card.CutBottom(16).Inset(ui.Spacing, 5), float64(held)/float64(restartHold-1), u.Text)
		u.Write(card, canvas.Strong, canvas.Centre, u.Text, "Hold to restart")
	case left > 0:
		card := plate(u, upper.Centred(168, 56), u.You)
		u.Write(card.CutRight(44), canvas.Title, canvas.Centre, u.Text, strconv.Itoa(int((left+step-1)/step)))
		u.Write(card, canvas.Strong, canvas.Centre, u.You, "Your turn")
	case hinted && move.Hold && !s.seat.Autoplay():
		u.Write(plate(u, upper.Centred(128, 36), u.Robot), canvas.Strong, canvas.Centre, u.Robot, "Hold first")
	}
}

// plate draws a backing for words over the well, and returns the room on it.
func plate(u *ui.UI, r canvas.Rect, edge color.NRGBA) canvas.Rect {
	u.Fill(r, canvas.CardRadius, theme.Fade(u.Panel, 0.9))
	u.Stroke(r, canvas.CardRadius, 2, edge)
	return r.Inset(ui.Spacing, ui.Spacing)
}

// verdict says how the game ended.
func (s *scene) verdict(p theme.Palette) (string, color.NRGBA) {
	g := s.seat.Game()
	switch winner, decided := s.session.Winner(); {
	case decided && winner == 1:
		return "Defeat", p.Danger
	case decided && s.seat.Autoplay():
		return "Your robot wins", p.Robot
	case decided:
		return "You win", p.You
	case !g.Over():
		return "Game ended", p.Text
	case s.session.Match().Seats() > 1:
		return "A draw", p.Text
	case g.Outcome() == game.ToppedOut:
		return "Game over", p.Danger
	case g.Mode().Goal().Time > 0:
		return "Time is up", p.Text
	default:
		return "Finished", p.Text
	}
}
