package sim_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tetris/game"
	"tetris/internal/cli/sim"
)

func run(input string) (string, error) {
	var out strings.Builder
	err := sim.Run(strings.NewReader(input), &out, "", game.ParseMode)
	return out.String(), err
}

// TestRules plays games whose results come from other implementations of the rules.
func TestRules(t *testing.T) {
	for _, name := range []string{"classic", "classic-timing", "modern", "modern-timing"} {
		cases, err := os.ReadFile(filepath.Join("testdata", name+".jsonl"))
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(cases) {
			var c struct {
				Name   string
				Expect map[string]json.RawMessage
			}
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			t.Run(name+"/"+c.Name, func(t *testing.T) { expect(t, string(line), c.Expect) })
		}
	}
}

var pieceLetter = regexp.MustCompile("[IOTLJSZ]")

// expect checks the given fields of a line's answer. The cases tell cells only as filled or empty.
func expect(t *testing.T, line string, want map[string]json.RawMessage) {
	t.Helper()
	answer, err := run(line)
	if err != nil || len(want) == 0 {
		t.Fatalf("%d fields are expected; the error is %v", len(want), err)
	}
	var got map[string]json.RawMessage
	if err := json.Unmarshal([]byte(pieceLetter.ReplaceAllString(answer, "#")), &got); err != nil {
		t.Fatal(err)
	}
	for field, value := range want {
		if !reflect.DeepEqual(got[field], value) {
			t.Errorf("%s is %s, want %s", field, got[field], value)
		}
	}
}

func TestABadLineIsAnsweredWithItsCause(t *testing.T) {
	for line, want := range map[string]string{
		`[]`:                             "not a JSON object",
		`null`:                           "not a JSON object",
		`{"mode":"classic"`:              "one object a line",
		`{} {}`:                          "one object a line",
		`{"mode":"zen"}`:                 "unknown mode",
		`{"board":"#........."}`:         "a list of rows",
		`{"board":["##########"]}`:       "row 1 is full",
		`{"seed":-1}`:                    "a whole number",
		`{"level":0}`:                    "levels start at 1",
		`{"mode":"sprint","level":1}`:    "no starting level",
		`{"queue":["T"]}`:                "one string in quotes",
		`{"queue":"TIO"}`:                "a space between",
		`{"actions":"wait:-1"}`:          "whole number of ticks",
		`{"actions":"drop drop sonic "}`: "unknown action",
	} {
		out, err := run("\n" + line)
		if err == nil || !strings.HasPrefix(out, `{"error":"line 2: `) || !strings.Contains(out, want) {
			t.Errorf("%s: got %s and the error %v, want %q", line, out, err, want)
		}
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const (
		plain = `{"mode":"sprint","queue":"O","actions":"drop"}` + "\n"
		want  = `{"board":["....OO....","....OO...."],"lines":0,"score":38,"level":1,"pieces":1,"attack":0,"over":false}` + "\n"
	)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		plain, utf16, "\ufeff" + plain, strings.TrimSpace(plain), strings.ToUpper(plain),
		strings.ReplaceAll(plain, "\n", "\r\n \r\n"),
	} {
		if got, err := run(text); got != want || err != nil {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}

// endless is a line that never ends.
type endless struct{}

func (endless) Read(to []byte) (int, error) { return copy(to, bytes.Repeat([]byte(" "), len(to))), nil }

func TestALineIsReadUpToItsLimit(t *testing.T) {
	const limit = 8 << 20
	longest := "{}" + strings.Repeat(" ", limit-len("{}\n")) + "\n"
	var out strings.Builder
	err := sim.Run(io.MultiReader(strings.NewReader(longest), endless{}), &out, "", game.ParseMode)
	if err == nil || !strings.HasPrefix(out.String(), `{"board"`) || !strings.Contains(out.String(), `{"error":"line 2: over the limit of 8 MiB`) {
		t.Errorf("got %s, %v", &out, err)
	}
}

func TestAHugeValueGetsAShortCleanAnswer(t *testing.T) {
	word := strings.Repeat("\u009bx", 20_000)
	for _, line := range []string{
		`{"mode":"` + word + `"}`, `{"queue":"` + word + `"}`, `{"actions":"` + word + `"}`, `{"actions":"wait:` + word + `"}`,
		`{"board":["` + word + `"]}`, `{"board":[` + strings.Repeat(`"",`, 50_000) + `""]}`, `{"seed":` + strings.Repeat("9", 50_000) + `}`,
	} {
		if out, err := run(line); err == nil || len(out) > 600 || strings.Contains(out, "\u009b") {
			t.Errorf("%.20q: got %.700q", line, out)
		}
	}
}

func TestTheLongestWaitEndsWithTheGame(t *testing.T) {
	if got, err := run(`{"mode":"versus","actions":"wait:9223372036854775807"}`); !strings.Contains(got, `"over":true`) {
		t.Errorf("got %s, %v", got, err)
	}
}

func FuzzRun(f *testing.F) {
	f.Add(`{"mode":"classic","board":["#########."],"queue":"I1 T0","level":3,"actions":"right cw drop wait:70"}`)
	f.Add("{\"mode\":\"dig\",\"seed\":7,\"actions\":\"hold flip down drop\"}\n{\"board\":4}")
	f.Fuzz(func(t *testing.T, input string) {
		out, err := run(input)
		refused := false
		for line := range strings.Lines(out) {
			if !json.Valid([]byte(line)) {
				t.Errorf("answered %q", line)
			}
			refused = refused || strings.HasPrefix(line, `{"error"`)
		}
		if refused != (err != nil) {
			t.Errorf("answered %q, with the error %v", out, err)
		}
	})
}
