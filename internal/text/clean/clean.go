// Package clean makes text from outside safe to show: what a file holds, a
// file's name, or what a bot says. All such text passes through it on its way
// to a terminal or the screen.
package clean

import (
	"strings"
	"unicode"
)

// Line returns s as one printable line. Any kind of white space becomes a plain
// space. A control character, a mark that steers the direction of writing and a
// byte that is not UTF-8 each become a question mark.
func Line(s string) string { return strings.Map(printable, s) }

func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == unicode.ReplacementChar || !unicode.IsPrint(r):
		return '?'
	}
	return r
}

// Short is Line, cut to at most that many letters. An ellipsis marks a cut and
// counts as one of them. It looks no further into s than it has to.
func Short(s string, most int) string {
	if most < 1 {
		return ""
	}
	letters, lastStart := 0, 0
	for start := range s {
		if letters == most {
			return Line(s[:lastStart]) + "…"
		}
		letters, lastStart = letters+1, start
	}
	return Line(s)
}

// Word shortens one word or value to the length at which a message quotes it.
func Word(s string) string { return Short(s, 40) }
