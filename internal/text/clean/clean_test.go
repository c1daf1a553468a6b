package clean

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë's  游戏.replay":     "Zoë's  游戏.replay",
		"a\tb\r\nc\u2028d":     "a b  c d",
		"\x1b[2Jgone\a\u009b":  "?[2Jgone??",
		"\u202eyalper\u2066.x": "?yalper?.x",
		"caf\xe9":              "caf?",
	} {
		if got := Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestShortMarksACut(t *testing.T) {
	for most, want := range []string{"", "…", "é…", "é …", "é 游戏", "é 游戏"} {
		if got := Short("é\n游戏", most); got != want {
			t.Errorf("at most %d letters: got %q, want %q", most, got, want)
		}
	}
}

func TestAnyBytesComeOutShortAndPrintable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		most := rapid.IntRange(0, 12).Draw(t, "most")
		got := Short(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")), most)
		unprintable := strings.ContainsFunc(got, func(r rune) bool { return !unicode.IsPrint(r) })
		if unprintable || !utf8.ValidString(got) || utf8.RuneCountInString(got) > most {
			t.Fatalf("got %q", got)
		}
	})
}

func TestAMessageKeepsItsStartAndItsCause(t *testing.T) {
	got := Message("open \x1b" + strings.Repeat("é", 5000) + ": file name too long")
	if len(got) > 403 || !strings.HasPrefix(got, "open ?é") || !strings.Contains(got, "é…é") || !strings.HasSuffix(got, "é: file name too long") {
		t.Errorf("got %q", got)
	}
}

func TestJSONStaysWhole(t *testing.T) {
	const want = `{"file":"é \u009b\u202e\u007f\udb40\udc01"}`
	if got := JSON("{\"file\":\"é \u009b\u202e\x7f\U000e0001\"}"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
