package fumen

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/piece"
)

// testCase is a fumen with the pages that npm's tetris-fumen 1.1.3 reads from it, or none if it is to be refused.
type testCase struct {
	Name, Fumen string
	Canonical   bool
	Pages       []struct {
		Board, Cells            json.RawMessage
		Piece, Comment, Garbage string
		Rise, Mirror            bool
	}
}

func cases(tb testing.TB, file string) (all []testCase) {
	text, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var c testCase
		if err := json.Unmarshal(line, &c); err != nil {
			tb.Fatal(err)
		}
		all = append(all, c)
	}
	return all
}

func TestPagesAreReadAndWrittenAsTheReferenceDoes(t *testing.T) {
	rewritten := 0
	for _, c := range cases(t, "fumen.jsonl") {
		pages, err := Read(c.Fumen)
		if err != nil || len(pages) != len(c.Pages) {
			t.Errorf("%s: %d pages, want %d: %v", c.Name, len(pages), len(c.Pages), err)
			continue
		}
		plain := c.Canonical
		for i, want := range c.Pages {
			board, _ := json.Marshal(pages[i].Well.Text())
			var cells string
			if p := pages[i].Piece; p.Kind != piece.None {
				cells = p.Kind.String() + strings.NewReplacer(" ", ",", "{", "[", "}", "]").Replace(fmt.Sprint(p.Cells()))
			}
			if !bytes.Equal(board, want.Board) || cells != want.Piece+string(want.Cells) || pages[i].Comment != want.Comment {
				t.Errorf("%s, page %d: got %s, %s and %q", c.Name, i+1, board, cells, pages[i].Comment)
			}
			plain = plain && !want.Rise && !want.Mirror && want.Garbage == ""
		}
		if plain && Write(pages) == c.Fumen {
			rewritten++
		} else if plain && !strings.Contains(c.Name, "colo") {
			t.Errorf("%s is written as %s", c.Name, Write(pages))
		}
	}
	if rewritten < 20 {
		t.Errorf("only %d cases were written again", rewritten)
	}
}

func TestABadOrOversizedFumenIsRefusedInOneLine(t *testing.T) {
	bad := append(cases(t, "fumen-bad.jsonl"),
		testCase{Name: "bytes", Fumen: "v115@vhAAgH" + strings.Repeat(" ", MaxBytes)},
		testCase{Name: "pages", Fumen: Write(make([]Page, MaxPages+1))})
	for _, c := range bad {
		if _, err := Read(c.Fumen); err == nil || len(err.Error()) > 120 || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: %v", c.Name, err)
		}
	}
}

func TestARecordingsPagesFollowFromOneAnother(t *testing.T) {
	for _, mode := range []game.Mode{game.Classic, game.Dig} {
		r := replaytest.Game(t, game.Setup{Mode: mode}, 30)
		written, _ := Recording(r, 11, 30)
		pages, err := Read(Write(written))
		if final := r.Final(); err != nil || len(pages) != 21 || pages[20].Well != *final.Game(0).Well() {
			t.Fatalf("%v: %d pages, %v", mode, len(pages), err)
		}
		for i := range 20 {
			if pages[i].Piece.Cells() != written[i].Piece.Cells() || !pages[i].Well.Board().Rests(pages[i].Piece) {
				t.Errorf("%v, page %d has %v", mode, i+1, pages[i].Piece)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range cases(f, "fumen.jsonl") {
		if len(c.Fumen) < 400 {
			f.Add(c.Fumen)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := Read(text)
		if err != nil {
			return
		}
		again, err := Read(Write(pages))
		if err != nil || len(again) != len(pages) {
			t.Fatalf("%d pages became %d: %v", len(pages), len(again), err)
		}
		for i := range pages {
			if again[i].Well != pages[i].Well || again[i].Piece != pages[i].Piece || !strings.HasPrefix(pages[i].Comment, again[i].Comment) {
				t.Fatalf("page %d became %+v, from %+v", i+1, again[i], pages[i])
			}
		}
	})
}

func TestTheFirstFumenOfATextIsRead(t *testing.T) {
	const one, long = "v115@RhH8BeH8LeAgH", "v115@9gF8DeG8CeH8BeG8MeAgWwAFLDmClcJSAVDEHBEooR?BUoAVBpiXSATjINEP388AQCJlDroo2A0H98Aw1rhE"
	for _, fumen := range []string{one, long, "v115@vhDNJJNJAN+AAAA"} {
		want, err := Read(fumen)
		if err != nil {
			t.Fatal(err)
		}
		for _, form := range []string{
			"[my setup](https://example.org/fumen/?%s)", "<%s>", "`%s`", `"%s"`, "“%s”", "Try %s.", "%s is what I play", "%s, then hold", "**%s**",
			"%s\nv115@vhAVQJ\n", "%s\r\n\r\nhttps://example.org/?v115@vhAVQJ", "%sv115@vhAVQJ", "%s これ", "%s\u200b",
		} {
			if got, err := Read(fmt.Sprintf(form, fumen)); err != nil || !slices.Equal(got, want) {
				t.Errorf("%s in %q gives %d pages and %v", fumen, form, len(got), err)
			}
		}
		for at := len("v115@"); at < len(fumen); at++ {
			if got, err := Read(fumen[:at] + "\r\n  " + fumen[at:] + " thanks"); err != nil || !slices.Equal(got, want) {
				t.Errorf("%s, wrapped at %d, gives %d pages and %v", fumen, at, len(got), err)
			}
		}
	}
	if _, err := Read(one + "\n" + long[len("v115@"):60]); err == nil {
		t.Error("a second line that is cut short was passed over")
	}
}

func TestAQuizMayBeInLowerCaseAndKeepsItsNote(t *testing.T) {
	for comment, want := range map[string]string{"#Q=[](o)ti": "#Q=[](O)TI", "#Q=[] (T) ILJ;good luck to you": "#Q=[](T)ILJ;good luck to you"} {
		if quiz, ok := ParseQuiz(comment); !ok || quiz.String() != want {
			t.Errorf("%q gives %q", comment, quiz)
		}
	}
	if got := Note([]Page{{Comment: "#Q=[](T)I;well done"}, {Comment: "#Q=[](I);welldone"}, {Comment: "welldone"}}, 2); got != "well done" {
		t.Errorf("a later page says %q", got)
	}
}
