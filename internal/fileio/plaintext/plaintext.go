// Package plaintext turns the bytes of a file that a person wrote into UTF-8,
// whichever way their editor or shell saved it.
package plaintext

import (
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader reads UTF-8, or the UTF-16 that a byte-order mark announces, and
// drops the mark.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// Encoding is how a file was saved.
type Encoding struct {
	mark  string
	codec encoding.Encoding
}

// Decode is NewReader for a file that will be written back. Bytes that are not
// UTF-8 stay as they are.
func Decode(data []byte) (string, Encoding) {
	for _, e := range []Encoding{
		{"\xef\xbb\xbf", encoding.Nop},
		{"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	} {
		if rest, marked := strings.CutPrefix(string(data), e.mark); marked {
			text, _ := e.codec.NewDecoder().String(rest) // It replaces what it cannot read, and never fails.
			return text, e
		}
	}
	return string(data), Encoding{codec: encoding.Nop}
}

// Encode undoes Decode, except for UTF-16 that was damaged.
func (e Encoding) Encode(text string) []byte {
	encoded, _ := e.codec.NewEncoder().String(text) // As in Decode.
	return []byte(e.mark + encoded)
}

// Lines ends every line with a line feed alone.
func Lines(text string) string { return lineEnds.Replace(text) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
