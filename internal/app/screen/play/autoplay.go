package play

import (
	"image/color"

	"tetris/game"
	"tetris/internal/app/ui"
	"tetris/internal/input"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/internal/text/phrase"
	"tetris/robot"
)

// barHeight is that of the strip of controls under a match.
const barHeight = ui.RowHeight + 2*ui.Spacing

// drawAutoplay draws the card that says who is playing and which keys they press.
func (s *scene) drawAutoplay(u *ui.UI, r canvas.Rect) {
	const line, roomy = 22, 240
	u.Card(r)
	if s.seat.Autoplay() {
		u.Stroke(r, canvas.CardRadius, 2, u.Robot)
	}
	r = r.Inset(ui.Spacing, ui.Spacing)
	s.drawSwitch(u, r.CutTop(ui.RowHeight))
	r = r.Inset(ui.Spacing, 0)
	r.CutBottom(ui.Spacing)
	who, offer := "You are pressing the keys", "lets the robot play"
	if s.seat.Autoplay() {
		who, offer = "The robot presses the keys", "takes the game back"
	}
	u.Write(r.CutTop(line), canvas.Small, canvas.Left, u.Muted, who)
	if keys := u.Hint(offer, input.Autoplay).Keys; r.H > roomy && keys != nil {
		at := r.CutTop(ui.RowHeight)
		u.Keys(at.CutLeft(u.KeysWidth(keys)+4), keys)
		u.Write(at, canvas.Small, canvas.Left, u.Muted, offer)
	}
	s.drawPace(u, r.CutBottom(ui.RowHeight))
	caption := r.CutBottom(line + 6)
	u.Write(caption.CutLeft(48), canvas.Caption, canvas.Left, u.Muted, "PACE")
	if s.seat.Autoplay() {
		u.Write(caption, canvas.Small, canvas.Right, u.Muted, s.speedometer.words())
	}
	s.keypad.Draw(u.Canvas, r.Centred(r.W, min(r.H-ui.Spacing, 1.5*view.KeypadHeight)), s.plan.Setup.Mode.Rules(), s.accent(u))
}

// drawAutoplayBar draws the same controls side by side.
func (s *scene) drawAutoplayBar(u *ui.UI, r canvas.Rect) {
	s.drawSwitch(u, r.CutLeft(184))
	r.CutLeft(ui.Spacing)
	s.drawPace(u, r.CutLeft(200))
	s.keypad.Draw(u.Canvas, r.Inset(canvas.Gap, 2), s.plan.Setup.Mode.Rules(), s.accent(u))
}

func (s *scene) accent(u *ui.UI) color.NRGBA {
	if s.seat.Autoplay() {
		return u.Robot
	}
	return u.You
}

func (s *scene) drawSwitch(u *ui.UI, r canvas.Rect) {
	if u.Row(r, false).Chosen && !s.session.Over() {
		s.swap()
	}
	r = r.Inset(ui.Spacing, 0)
	u.Switch(r.CutRight(ui.SwitchWidth), s.seat.Autoplay(), ui.Robot)
	u.Symbol(r.CutLeft(22).Moved(0, -2), theme.Robot, u.Robot)
	r.CutLeft(ui.Spacing)
	u.Write(r, canvas.Strong, canvas.Left, u.Text, "Autoplay")
}

func (s *scene) drawPace(u *ui.UI, r canvas.Rect) {
	var labels []string
	for pace := range robot.Turbo + 1 {
		labels = append(labels, phrase.Capital(pace.String()))
	}
	selected, tone := int(s.seat.Pace()), ui.Plain
	if s.seat.Autoplay() {
		tone = ui.Robot
	}
	if u.Choice(r, tone, labels, &selected) {
		s.setPace(robot.Pace(selected))
	}
}

// speedometer measures the last few seconds' pieces by the clock, which at the
// turbo pace is not game time. Zero it when the pace or the player changes.
type speedometer struct {
	// readings holds the count of pieces at each second, oldest first.
	readings []int
	ticks    game.Ticks
}

func (m *speedometer) tick(pieces int) {
	const seconds = 5
	if m.ticks%game.Second == 0 {
		m.readings = append(m.readings[max(0, len(m.readings)-seconds):], pieces)
	}
	m.ticks++
}

func (m *speedometer) words() string {
	seconds := len(m.readings) - 1
	if seconds < 1 {
		return ""
	}
	return phrase.Rate(m.readings[seconds]-m.readings[0], game.Ticks(seconds)*game.Second, game.Second) + " pieces/s"
}
