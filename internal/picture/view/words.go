package view

import (
	"slices"
	"strings"

	"tetris/game"
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/theme"
	"tetris/internal/words/phrase"
	"tetris/piece"
)

// praise is the praise for the latest lock that earned any.
type praise struct {
	lines []string // the headline first
	tint  piece.Kind
	left  game.Ticks
}

func (w *praise) announce(g *game.Game, events game.Events) {
	if lines := phrase.Praise(g, events); lines != nil {
		*w = praise{lines: lines, tint: g.LastLock().Piece.Kind, left: phrase.PraiseTime}
	}
}

// HasWords reports whether there is praise on show.
func (w Well) HasWords() bool { return w.Effects != nil && w.Effects.words.left > 0 && !w.Hidden }

// Words shows the praise for the latest lock at the top of r, which must be free and lie beside the well.
func (w Well) Words(c *canvas.Canvas, r canvas.Rect) {
	const fadeOut, padding, narrow = 14, 6, 140
	if !w.HasWords() {
		return
	}
	praise := &w.Effects.words
	opacity := min(1, float64(praise.left)/fadeOut)
	font, headline, rest := canvas.Heading, praise.lines[:1], praise.lines[1:]
	if r.W < narrow {
		font, headline, rest = canvas.Caption, strings.Fields(headline[0]), slices.Clone(rest)
		for i, line := range rest {
			rest[i] = phrase.Capital(strings.ToLower(line)) // Capitals would not fit.
		}
	}
	if low := r.H < font.Leading()+float64(len(rest))*canvas.Caption.Leading()+2*padding; low && r.W >= narrow {
		rest = []string{strings.Join(rest[:min(len(rest), 2)], " · ")}
	}
	plate := r.CutTop(min(r.H, float64(len(headline))*font.Leading()+float64(len(rest))*canvas.Caption.Leading()+2*padding))
	c.Fill(plate, canvas.CardRadius, theme.Fade(theme.Mix(c.Well, c.Pieces[praise.tint], 0.14), opacity))
	c.Stroke(plate, canvas.CardRadius, 2, theme.Fade(c.Pieces[praise.tint], opacity))
	plate = plate.Inset(padding/2, padding)
	for i, line := range slices.Concat(headline, rest) {
		if i == len(headline) {
			font = canvas.Caption
		}
		if plate.H >= font.Leading()-1 {
			c.Write(plate.CutTop(font.Leading()), font, canvas.Centre, theme.Fade(c.Text, opacity), line)
		}
	}
}
