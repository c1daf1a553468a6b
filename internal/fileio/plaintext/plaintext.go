// Package plaintext turns the bytes of a file that a person wrote into UTF-8,
// whichever way their editor or shell saved it.
package plaintext

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader reads UTF-8, or the UTF-16 that a byte-order mark announces, and
// drops the mark.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}
