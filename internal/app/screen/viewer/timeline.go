package viewer

import (
	"math"

	"tetris/board"
	"tetris/game"
	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/text/phrase"
)

const (
	transportHeight = 116
	buttonSize      = 34
	timelineSpans   = 298
	markSize        = 10
	bandHeight      = 5
)

// drawTransport draws the card with the timeline and the buttons.
func (s *screen) drawTransport(u *ui.UI, card canvas.Rect) {
	u.Card(card)
	card = card.Inset(canvas.Gap, ui.Spacing)
	s.drawButtons(u, card.CutBottom(buttonSize))
	card.CutBottom(ui.Spacing + 2)
	s.drawTimeline(u, card)
}

func (s *screen) drawButtons(u *ui.UI, line canvas.Rect) {
	const gap = 6
	symbolButton := func(width float64, tone ui.Tone, symbol theme.Symbol) bool {
		button := line.CutLeft(width)
		line.CutLeft(gap)
		return u.SymbolButton(button, tone, symbol, "")
	}
	if symbolButton(buttonSize, ui.Plain, theme.StepBack) {
		s.stopAtPiece(s.piece() - 1)
	}
	symbol := theme.Pause
	if s.paused {
		symbol = theme.Play
	}
	if symbolButton(56, ui.Primary, symbol) {
		s.togglePause()
	}
	if symbolButton(buttonSize, ui.Plain, theme.StepOn) {
		s.stopAtPiece(s.piece() + 1)
	}
	line.CutLeft(gap)
	if u.Button(line.CutLeft(buttonSize), "−") {
		s.changeSpeed(-1)
	}
	u.Write(line.CutLeft(64), canvas.Strong, canvas.Centre, u.Text, s.speed.String())
	if u.Button(line.CutLeft(buttonSize), "+") {
		s.changeSpeed(1)
	}
	line.CutLeft(canvas.Gap)

	if u.Button(line.CutRight(104), s.export.label()) {
		s.export.start(s.ctx, s.app, s.playback)
	}
	line.CutRight(gap)
	if u.TonedButton(line.CutRight(144), ui.You, s.branch.label()) {
		s.branch.start(s.app, s.playback)
	}
	line.CutRight(ui.Spacing)
	drawLegend(u, &line)
	u.Write(line, canvas.Strong, canvas.Left, u.Text, phrase.Clock(s.cursor.Time())+" / "+phrase.Clock(s.recording.Length()))
}

func drawLegend(u *ui.UI, line *canvas.Rect) {
	u.Write(line.CutRight(62), canvas.Small, canvas.Left, u.Muted, "Mistake")
	u.Fill(line.CutRight(20).Centred(markSize, markSize), markSize/2, u.Danger)
	u.Write(line.CutRight(50), canvas.Small, canvas.Left, u.Muted, "Robot")
	u.Fill(line.CutRight(24).Centred(14, bandHeight), bandHeight/2.0, u.Robot)
	u.Write(line.CutRight(36), canvas.Small, canvas.Left, u.Muted, "You")
	u.Fill(line.CutRight(24).Centred(14, bandHeight), bandHeight/2.0, u.You)
}

// drawTimeline draws, from the top, the mistakes, the stack's height and who was in control.
func (s *screen) drawTimeline(u *ui.UI, r canvas.Rect) {
	xOf := func(t game.Ticks) float64 { return r.X + r.W*float64(t)/float64(max(1, s.recording.Length())) }
	pointed := max(0, min((u.Pointer().X-r.X)/r.W, 1))
	track := u.Spot(r.Inset(-ui.Spacing, -ui.Spacing/2))

	chart := r
	marks, band := chart.CutTop(markSize+4), chart.CutBottom(bandHeight)
	onMark := false
	for i := range s.review.mistakes {
		m := &s.review.mistakes[i]
		at := canvas.Rect{X: xOf(m.Arrival.Time()) - marks.H/2, Y: marks.Y, W: marks.H, H: marks.H}
		mark, size := u.Spot(at), float64(markSize)
		if mark.Chosen {
			s.showMistake(i)
		}
		onMark = onMark || mark.Hovered || mark.Grabbed
		if mark.Hovered || m == s.mistake() {
			size = marks.H
		}
		u.Fill(canvas.Rect{X: at.Centre().X - 0.5, Y: chart.Y, W: 1, H: chart.H}, 0, theme.Fade(u.Danger, 0.45))
		u.Fill(at.Centred(size, size), size/2, u.Danger)
	}
	s.scrubbing = track.Grabbed && (s.scrubbing || !onMark)
	if s.scrubbing {
		s.seekShare(pointed)
	}

	head := xOf(s.cursor.Time())
	s.drawHeights(u, chart, head)
	s.drawControl(u, band)
	if track.Hovered && !onMark && !s.scrubbing {
		s.drawPointedTime(u, chart, pointed)
	}
	u.Fill(canvas.Rect{X: head - 1, Y: chart.Y, W: 2, H: chart.H}, 0, u.Text)
	u.Fill(canvas.Rect{X: head, Y: band.Centre().Y}.Centred(14, 14), 7, u.Text)
}

// drawHeights draws the stack's height, brighter where it has been played.
func (s *screen) drawHeights(u *ui.UI, r canvas.Rect, head float64) {
	const lowestPeak = board.Visible / 2
	peak := lowestPeak
	for _, span := range s.spans {
		peak = max(peak, span.Height)
	}
	for i, span := range s.spans {
		column, ink := r.Column(i, len(s.spans), 0), u.Bar
		if column.Centre().X < head {
			ink = theme.Mix(u.Bar, u.Muted, 0.45)
		}
		u.Fill(column.CutBottom(math.Round(r.H*float64(span.Height)/float64(peak))), 0, ink)
	}
}

func (s *screen) drawControl(u *ui.UI, band canvas.Rect) {
	if len(s.spans) == 0 {
		u.Fill(band, 0, u.Raised)
	}
	for from, to := 0, 0; from < len(s.spans); from = to {
		for to < len(s.spans) && s.spans[to].Robot == s.spans[from].Robot {
			to++
		}
		stretch, ink := band.Column(from, len(s.spans), 0), u.You
		stretch.W *= float64(to - from)
		if s.spans[from].Robot {
			ink = u.Robot
		}
		u.Fill(stretch, 0, ink)
	}
}

func (s *screen) drawPointedTime(u *ui.UI, chart canvas.Rect, share float64) {
	text := phrase.Clock(game.Ticks(share * float64(s.recording.Length())))
	x, width := chart.X+share*chart.W, u.Measure(canvas.Small, text)+canvas.Gap
	u.Fill(canvas.Rect{X: x - 0.5, Y: chart.Y, W: 1, H: chart.H}, 0, u.Muted)
	label := canvas.Rect{X: x + 6, Y: chart.Y, W: width, H: 24}
	if label.Right() > chart.Right() {
		label.X = x - 6 - width
	}
	u.Fill(label, 6, u.Raised)
	u.Write(label, canvas.Small, canvas.Centre, u.Text, text)
}
