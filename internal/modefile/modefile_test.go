package modefile

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tetris/game"
)

func parse(text string) (game.Mode, error) { return Read(strings.NewReader(text), "mine.toml") }

const example = `name = "Short and blind"
base = "sprint"

[goal]            # Naming any of these replaces the base's goal.
lines = 20

[pieces]
dealer = "random"
previews = 1
hold = false

[points]
clears = [100, 300, 500, 900]

[attack]
clears = [1, 1, 2, 4]

[garbage]
every_seconds = 5
`

func TestAFileChangesWhatItNamesAndNothingElse(t *testing.T) {
	want := game.Sprint.Rules()
	want.Name, want.Goal.Lines, want.Bag, want.Previews, want.Hold = "Short and blind", 20, false, 1, false
	want.Points.Clears[0][4], want.Attack.Clears[0][1], want.Garbage.Every = 900, 1, 300
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(example)
	for _, text := range []string{
		strings.NewReplacer(" = ", "\u00a0= ", "sprint", "ｓｐｒｉｎｔ").Replace(example),
		example, "\ufeff" + example, utf16, strings.ReplaceAll(example, "\n", "\r\n"), strings.ReplaceAll(example, "\n", "\r"),
		strings.NewReplacer("[goal]", "[Goal]", "lines = 20", `LINES = "20"`, "sprint", "Sprint", "random", "Random", "= 5", "= 5.0").Replace(example),
	} {
		if mode, err := parse(text); err != nil || *mode.Rules() != *want {
			t.Errorf("%q gives %s, %v", text, string(mode), err)
		}
	}
}

func TestEveryModePrintsAsAFileThatIsTheSameMode(t *testing.T) {
	for _, mode := range slices.Concat(game.Modes(), Shipped()) {
		if got, err := parse(Write(mode)); got != mode || err != nil {
			t.Errorf("%s reads back as %s, %v", mode, string(got), err)
		}
	}
}

func TestWhatFollowsFromAGoal(t *testing.T) {
	for text, want := range map[string]string{
		"base = 'sprint'\ngoal.seconds = 60":                      "mine {0 0 0 3600} score 0",
		"base = 'ultra'\ngoal.lines = 10":                         "mine {10 0 0 0} time 0",
		"base = 'sprint'\ngoal.garbage = 100":                     "mine {0 100 0 0} time 9",
		"base = 'dig'\ngoal.pieces = 100":                         "mine {0 0 100 0} score 9",
		"goal = {lines = 150, ranking = 'score'}":                 "mine {150 0 0 0} score 0",
		"base = 'Dig 10'\nname = 'Dig'\ngarbage.keep_rows = 4":    "dig (changed) {0 10 0 0} time 4",
		"base = 'sprint'\nname = 'SPRINT'\npieces.dealer = 'bag'": "sprint {40 0 0 0} time 0",
	} {
		mode, err := parse(text)
		if r := mode.Rules(); err != nil || fmt.Sprintf("%s %v %s %d", mode, r.Goal, r.Ranking, r.Garbage.Depth) != want {
			t.Errorf("%q gives %s, %v; want %s", text, string(mode), err, want)
		}
	}
}

func TestABadFileGetsOneLineWithTheKeyAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"[pieces]\npreviws = 1":             "pieces.previws is not a known key: the nearest is pieces.previews",
		"lines = 20":                        "the nearest is goal.lines",
		"[gaol]\nlines = 20":                "the nearest is goal.lines",
		"pieces.previews = 6":               `pieces.previews is "6": it takes a whole number from 0 to 5`,
		"goal.lines = -1":                   "goal.lines is \"-1\": it takes a whole number from 0 to 1000000",
		"goal.lines = 2.5":                  "whole number",
		"goal.seconds = nan":                "goal.seconds",
		"garbage.every_seconds = 0.001":     "from 0.02 to 86400",
		"pieces.dealer = 'fair'":            "it takes bag or random",
		"points.clears = [1, 2, 3]":         "a list of 4 whole numbers",
		"timing.gravity = [1, -2]":          "timing.gravity",
		"pieces.queue = 'T X'":              "pieces.queue cannot be read",
		"well.board = '##########'":         "row 1 is full",
		"well.refill = true":                "well.refill needs a starting board",
		"goal.ranking = 'time'":             "goal.ranking is time, which needs a goal",
		"base = 'sprnt'":                    `base: unknown mode "sprnt"`,
		"name = \"a\\u001b[2J\"":            "name must be one line of text",
		"goal.lines = 1\nGOAL.lines = 2":    "goal.lines is given twice",
		"\nname = “Mine”":                   "line 2, name = “Mine”, is not TOML: it has curly quotes",
		"name = \"Caf\xe9\"":                "not UTF-8",
		"# nothing":                         "sets nothing",
		strings.Repeat("#", MostBytes+1):    "over the limit of 64 KiB",
		"a = " + strings.Repeat("[", 60000): "not TOML",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.40q gives %v, want %s", text, err, want)
		}
	}
}

func TestEveryKeyChangesARuleAndIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/modes.md")
	if err != nil {
		t.Fatal(err)
	}
	r := game.Marathon.Rules()
	for _, k := range Keys(r) {
		before := *r
		for _, typed := range []string{"3", "true", "false", "random", "none", "lines", "1", "2", "9 9", "9 9 9", "9 9 9 9", "9 9 9 9 9", "#........."} {
			if *r == before {
				_ = k.Set(typed) // One of them suits the key.
			}
		}
		if *r == before {
			t.Errorf("%s changes no rule", k.Path())
		}
		if !bytes.Contains(manual, []byte("`"+k.Path()+"`")) {
			t.Errorf("docs/modes.md lacks %s", k.Path())
		}
	}
}

func TestANameStaysAsItWasWritten(t *testing.T) {
	const name = "👩\u200d🔬 46 ㎡ \"a\\b\" #1"
	mode, err := parse("name = '" + name + "'")
	if again, _ := parse(Write(mode)); err != nil || mode.String() != name || again != mode {
		t.Errorf("got %q, then %q, and %v", mode, again, err)
	}
}
