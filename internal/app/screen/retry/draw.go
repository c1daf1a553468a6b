package retry

import (
	"fmt"

	"tetris/internal/app/sandbox"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/view"
	"tetris/internal/review"
	"tetris/internal/text/phrase"
	"tetris/internal/words"
)

func (s *screen) Draw(u *ui.UI) {
	stage, m := s.game.Draw(u, "Try it"), s.mistake()
	left := sandbox.Panel(u, stage.Left)
	sandbox.Caption(u, &left, fmt.Sprintf("MISTAKE %d OF %d", s.at+1, len(s.mistakes)))
	sandbox.Say(u, &left, canvas.Body, u.Text, words.Reason(m.Reason))
	left.CutTop(ui.Spacing)
	DrawLead(u, left.CutTop(112), m, false)
	if s.placed && s.judgement != nil && (s.shown || s.judgement.verdict >= review.Sound) {
		left.CutTop(canvas.Gap)
		DrawLead(u, left.CutTop(112), m, true)
	}
	if !s.placed && !s.shown {
		stage.Grid.Verdict(u.Canvas, m.Played.Line[0].Piece, false)
	}

	right := sandbox.Panel(u, stage.Right)
	s.drawVerdict(u, right.CutTop(200))
	buttons := []struct {
		label string
		press func()
	}{{"Again", s.again}, {"Show me", s.show}, {"Play on", s.playOn}, {"Next mistake", s.next}}
	if len(s.mistakes) == 1 {
		buttons = buttons[:len(buttons)-1]
	}
	for i, b := range buttons {
		row := sandbox.Row(&right)
		if u.Button(row, b.label) {
			b.press()
		}
		succeeded := s.judgement != nil && s.judgement.verdict >= review.Sound && !s.shown
		if s.focusDue && (i == 0 && !succeeded || i == len(buttons)-1 && succeeded) {
			u.FocusOn(row)
		}
	}
	s.focusDue = false
	s.game.DrawKeys(u, right)
	s.game.Footer(u, u.Hint("Again", input.Restart), u.Hint("Show me", input.Hint))
}

func (s *screen) drawVerdict(u *ui.UI, r canvas.Rect) {
	switch j := s.judgement; {
	case s.shown:
		sandbox.Say(u, &r, canvas.Strong, u.Robot, "This is the robot's move.")
	case !s.placed:
		sandbox.Say(u, &r, canvas.Strong, u.Text, "Place this piece again.")
		sandbox.Say(u, &r, canvas.Small, u.Muted, "The crosses show where it went in the game.")
	case j == nil:
		sandbox.Say(u, &r, canvas.Strong, u.Muted, "Thinking…")
	case j.verdict >= review.Sound:
		sandbox.Say(u, &r, canvas.Strong, u.You, words.Verdict(j.verdict))
	default:
		sandbox.Say(u, &r, canvas.Strong, u.Text, words.Verdict(j.verdict))
		sandbox.Say(u, &r, canvas.Small, u.Muted, words.Reason(j.reason))
	}
}

// DrawLead shows what the move that was played leads to, or the better one: the
// stack once the robot has gone on through the known pieces, and its purpose.
func DrawLead(u *ui.UI, r canvas.Rect, m *review.Mistake, better bool) {
	lead, ink, formats := m.Played, u.Danger, [...]string{"Your %v", "You held, and played %v"}
	if better {
		lead, ink, formats = m.Better, u.Robot, [...]string{"Better place for the %v", "Better: hold, and play %v"}
	}
	format := formats[0]
	if lead.Line[0].Hold {
		format = formats[1]
	}
	line := r.CutTop(24)
	symbol, _ := view.VerdictMark(u.Palette, better)
	u.Symbol(line.CutLeft(22), symbol, ink)
	line.CutLeft(2)
	u.Write(line, canvas.Small, canvas.Left, u.Text, fmt.Sprintf(format, lead.Line[0].Piece.Kind))
	// Both pictures show the same rows, so that they can be compared.
	played, _ := m.Played.After(*m.Game().Well())
	instead, _ := m.Better.After(*m.Game().Well())
	well, _ := lead.After(*m.Game().Well())
	view.Stack(u.Canvas, r.CutLeft(min(94, r.W*0.42)), &well, max(played.Board().Top(), instead.Board().Top()))
	r.CutLeft(ui.Spacing)
	sandbox.Say(u, &r, canvas.Small, ink, phrase.Capital(words.Lead(&lead)))
	r.Y, r.H = r.Y-ui.Spacing, r.H+ui.Spacing
	u.Paragraph(r, canvas.Small, canvas.Left, u.Muted, fmt.Sprintf("After %s", phrase.Count(len(lead.Line), "piece")))
}
