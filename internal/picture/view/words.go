package view

import (
	"tetris/board"
	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/text/phrase"
	"tetris/piece"
)

// words is the praise for the latest lock that earned any.
type words struct {
	lines []string // the headline first
	tint  piece.Kind
	left  game.Ticks
}

func (w *words) announce(g *game.Game, events game.Events) {
	if lines := phrase.Praise(g, events); lines != nil {
		*w = words{lines: lines, tint: g.LastLock().Piece.Kind, left: phrase.PraiseTime}
	}
}

// drawWords floats the words in the upper well, behind the piece in play.
func (e *Effects) drawWords(c *canvas.Canvas, g Grid) {
	const fadeIn, fadeOut, padding = 5, 14, 10
	if e == nil || e.words.left == 0 {
		return
	}
	w := &e.words
	arrived := min(1, float64(phrase.PraiseTime-w.left+1)/fadeIn)
	opacity := min(arrived, float64(w.left)/fadeOut)
	width := c.Measure(canvas.Heading, w.lines[0])
	for _, line := range w.lines[1:] {
		width = max(width, c.Measure(canvas.Caption, line))
	}
	height := canvas.Heading.Leading() + float64(len(w.lines)-1)*canvas.Caption.Leading()
	plate := g.band(13, 16).Centred(min(width+4*padding, board.Width*g.size), height+2*padding).Moved(0, 12*(1-arrived))

	c.Fill(plate, canvas.CardRadius, theme.Fade(theme.Mix(c.Well, c.Pieces[w.tint], 0.14), 0.85*opacity))
	c.Stroke(plate, canvas.CardRadius, 2, theme.Fade(c.Pieces[w.tint], opacity))
	plate = plate.Inset(padding, padding)
	font := canvas.Heading
	for _, line := range w.lines {
		c.Write(plate.CutTop(font.Leading()), font, canvas.Centre, theme.Fade(c.Text, opacity), line)
		font = canvas.Caption
	}
}
