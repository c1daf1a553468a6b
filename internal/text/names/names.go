// Package names looks up what a user typed in a list of known names, so that
// every such list ignores letter case and refuses a name in the same words.
package names

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"tetris/internal/text/clean"
)

// Find returns the index of name in known. What says what the names stand
// for, such as "mode", for the error.
func Find(what, name string, known []string) (int, error) {
	for i, candidate := range known {
		if strings.EqualFold(name, candidate) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("unknown %s %q: use %s", what, clean.Word(name), Alternatives(known))
}

// Alternatives joins names as "a, b or c".
func Alternatives(known []string) string { return english.WordSeries(known, "or") }
