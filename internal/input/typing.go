package input

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Edit returns text with this tick's typing applied, kept to at most that many
// letters. Call it in every tick in which a text field has the focus: until the
// tick after the last call, the keys that write give no commands.
func (c *Controls) Edit(text string, most int) string {
	c.typingUntil = c.now + 1
	if c.Repeated(Erase) {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	typed := []rune(c.frame.Typed)
	c.frame.Typed = "" // A second call in this tick must not add it again.
	room := max(0, most-utf8.RuneCountInString(text))
	return text + string(typed[:min(len(typed), room)])
}

// typing reports whether a press belongs to a text field. One that did stays so until its release.
func (s *state) typing(b Button) bool {
	return s.typingUntil > 0 && s.now <= s.typingUntil && b.writes()
}

// writes reports whether a text field needs the key.
func (b Button) writes() bool {
	return len(b) == 1 || slices.Contains(writingKeys, b) || b.overlaps(KeyShift) ||
		strings.HasPrefix(string(b), "Numpad") && b != "NumpadEnter"
}

var writingKeys = []Button{
	KeySpace, KeyBackspace, "Minus", "Equal", "Comma", "Period", "Slash", "Backslash", "IntlBackslash",
	"Semicolon", "Quote", "Backquote", "BracketLeft", "BracketRight",
}
