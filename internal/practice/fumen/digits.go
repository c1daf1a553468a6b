package fumen

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The number of digits in each part of a page.
const (
	runDigits, skipDigits, actionDigits, lengthDigits, lettersDigits = 2, 1, 3, 2, 5
)

// digits holds numbers in base 64, each with its least significant digit first.
type digits []byte

var errCutShort = errors.New("it is cut short: copy all of it")

func (d *digits) take(count int) (n int, err error) {
	if len(*d) < count {
		return 0, errCutShort
	}
	for _, digit := range slices.Backward((*d)[:count]) {
		n = n*len(alphabet) + int(digit)
	}
	*d = (*d)[count:]
	return n, nil
}

func (d *digits) put(n, count int) {
	for range count {
		*d, n = append(*d, byte(n%len(alphabet))), n/len(alphabet)
	}
}

var (
	percentEscape = regexp.MustCompile(`%[[:xdigit:]]{2}`)
	marker        = regexp.MustCompile(`[vmdVMD]11([05])@`)
)

// ErrNoFumen says that a text holds no fumen at all.
var ErrNoFumen = errors.New("that is not a fumen: one starts with v115@, or is a link with v115@ in it")

// find takes the digits out of a fumen or a link, and says how high its board is.
func find(text string) (data digits, rows int, err error) {
	const oldRows = 21
	text = percentEscape.ReplaceAllStringFunc(text, func(escape string) string {
		letter, _ := url.PathUnescape(escape) // The pattern allows no bad one.
		return letter
	})
	at := marker.FindStringSubmatchIndex(text)
	if at == nil {
		return nil, 0, ErrNoFumen
	}
	rows = Rows
	if text[at[2]] == '0' {
		rows = oldRows
	}
	for _, letter := range text[at[1]:] {
		switch digit := strings.IndexRune(alphabet, letter); {
		case letter == '&' || letter == '#':
			return data, rows, nil
		case digit >= 0:
			data = append(data, byte(digit))
		case letter != '?' && !unicode.IsSpace(letter):
			return nil, 0, fmt.Errorf("a fumen cannot have %q in it: copy the fumen alone", letter)
		}
	}
	return data, rows, nil
}

// text writes the digits, broken by question marks where the format's own editor does.
func (d *digits) text() string {
	const first, further = 42, 47
	var text strings.Builder
	text.WriteString("v115@")
	for i, digit := range *d {
		if i >= first && (i-first)%further == 0 {
			text.WriteByte('?')
		}
		text.WriteByte(alphabet[digit])
	}
	return text.String()
}
