package words

import (
	"fmt"

	"tetris/internal/practice/puzzle"
	"tetris/internal/words/phrase"
)

// Goal says in a sentence what to do in a puzzle.
func Goal(p *puzzle.Puzzle) string {
	switch p.Kind {
	case puzzle.Perfect:
		return "Leave the well empty: that is a perfect clear."
	case puzzle.TSpin:
		return "Clear two or three rows with a T-spin: build a slot, soft-drop the T to it, and turn it in."
	case puzzle.Dig:
		return fmt.Sprintf("Clear %s of garbage with these pieces.", phrase.Count(p.Position.GarbageRows, "row"))
	default:
		return "Find a sound place for this piece."
	}
}
