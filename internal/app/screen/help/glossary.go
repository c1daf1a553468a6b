package help

import (
	"tetris/internal/app/ui"
	"tetris/internal/picture/canvas"
)

// glossary explains the words of the trade that the screens use.
var glossary = [...]struct{ word, meaning string }{
	{"Top out", "To let the stack reach the top, which ends the game."},
	{"Bag", "The seven pieces in a random order. Modern rules deal one bag after another."},
	{"Flip", "Half a turn of the piece, by one key."},
	{"Hold", "Puts the piece aside, and brings out the one that was put aside before."},
	{"Kick", "A small shift that lets a piece turn where it would not fit."},
	{"Tetris", "Four rows cleared at once, which takes an I and a well: a column that is kept open."},
	{"T-spin", "A T turned into a slot that it could not drop into. Its rows score and attack the most."},
	{"Back-to-back", "A tetris or a T-spin after another, with no plain clear between them. It earns extra."},
	{"Combo", "Clears by several pieces in a row. Each earns more than the one before."},
	{"Surge", "In League, a long chain of back-to-backs charges one. The clear that breaks the chain sends it."},
	{"Perfect clear", "A clear that leaves the well empty."},
	{"Garbage", "Grey rows with one hole each, which rise from below."},
	{"Attack", "The rows of garbage that your clears send to an opponent."},
	{"Finesse", "Reaching a place with the fewest keys. Each piece that takes more is a fault."},
	{"Accuracy", "How close your moves were to the best, from 0 to 100. Sound play gets 85 or more."},
	{"Ranked", "Counted in your records. A game with a hint, or a relaxed one, is not."},
	{"Fumen", "A line of text, or a link, in which players share positions."},
}

func drawGlossary(u *ui.UI, r canvas.Rect) {
	for i, entry := range glossary {
		line := r.Row(i, len(glossary), 0)
		u.Write(line.CutLeft(140), canvas.Strong, canvas.Left, u.Text, entry.word)
		u.Write(line, canvas.Body, canvas.Left, u.Muted, entry.meaning)
	}
}
