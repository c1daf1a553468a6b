package fumen

import (
	"regexp"
	"strings"

	"tetris/piece"
)

// Quiz is a hold and a queue, which by custom ride in a comment such as "#Q=[S](Z)TO;well done".
type Quiz struct {
	Held piece.Kind
	// Queue starts with the piece in play.
	Queue []piece.Kind
	// Tail is the comment that follows once the pieces are used up.
	Tail string
}

const quizPrefix = "#Q="

var quizForm = regexp.MustCompile(`^#Q=\[([IOTLJSZ]?)\]\(([IOTLJSZ]?)\)([IOTLJSZ]*)$`)

// ParseQuiz reads a comment, if it is a quiz. Letter case and spaces count only in its tail.
func ParseQuiz(comment string) (q Quiz, ok bool) {
	pieces, tail, _ := strings.Cut(comment, ";")
	parts := quizForm.FindStringSubmatch(strings.ToUpper(squeezed(pieces)))
	if parts == nil {
		return q, false
	}
	held, inPlay := parts[1], parts[2]
	if inPlay == "" {
		held, inPlay = "", held
	}
	q.Held, _ = piece.ParseKind(held) // No letter gives no kind.
	for _, letter := range inPlay + parts[3] {
		kind, _ := piece.ParseKind(string(letter))
		q.Queue = append(q.Queue, kind)
	}
	q.Tail = strings.TrimSpace(tail)
	return q, true
}

// String returns the quiz as a comment, or its tail if no piece is left.
func (q Quiz) String() string {
	if len(q.Queue) == 0 && q.Held != piece.None {
		q.Queue, q.Held = []piece.Kind{q.Held}, piece.None
	}
	if len(q.Queue) == 0 {
		return q.Tail
	}
	var text strings.Builder
	text.WriteString(quizPrefix + "[")
	if q.Held != piece.None {
		text.WriteString(q.Held.String())
	}
	text.WriteString("](" + q.Queue[0].String() + ")")
	for _, kind := range q.Queue[1:] {
		text.WriteString(kind.String())
	}
	if q.Tail != "" {
		text.WriteString(";" + q.Tail)
	}
	return text.String()
}

// after returns the quiz once a piece has been played. One that it cannot supply changes nothing.
func (q Quiz) after(played piece.Kind) Quiz {
	switch {
	case played == piece.None || len(q.Queue) == 0:
	case played == q.Queue[0]:
		q.Queue = q.Queue[1:]
	case played == q.Held:
		q.Held, q.Queue = q.Queue[0], q.Queue[1:]
	case q.Held == piece.None && len(q.Queue) > 1 && played == q.Queue[1]:
		q.Held, q.Queue = q.Queue[0], q.Queue[2:]
	}
	return q
}

// squeezed is a quiz as the format's own editor carries it on to the next pages.
func squeezed(comment string) string { return strings.Join(strings.Fields(comment), "") }

// Note returns what the author says on one of the pages: its comment without any quiz, and with the spaces that it was written with.
func Note(pages []Page, page int) string {
	note := func(page int) string {
		text := pages[page].Comment
		for quiz, ok := ParseQuiz(text); ok; quiz, ok = ParseQuiz(text) {
			text = quiz.Tail
		}
		return text
	}
	text := note(page)
	for ; page > 0 && text != "" && text == squeezed(note(page-1)); page-- {
		text = note(page - 1)
	}
	return text
}

// captions works out the comment that a page shows if it brings none of its own.
type captions struct {
	next string
	// quiz is what next stands for, if it has any pieces.
	quiz Quiz
}

// follow takes in a page.
func (c *captions) follow(shown string, a action) {
	changed := shown != c.next
	if changed {
		c.next = shown
		c.quiz, changed = ParseQuiz(squeezed(shown))
	}
	if after := c.quiz.after(a.piece.Kind); a.locks && len(after.Queue) != len(c.quiz.Queue) {
		c.quiz, changed = after, true
	}
	if changed {
		c.next = c.quiz.String()
	}
	// The held piece may have come into play, or the tail may be a quiz in its turn.
	for changed && len(c.quiz.Queue) == 0 {
		c.quiz, changed = ParseQuiz(c.next)
		if changed {
			c.next = c.quiz.String()
		}
	}
}
