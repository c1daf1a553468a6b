package replay

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tetris/game"
)

// golden is what a recording must give for ever. Nothing rewrites these files:
// if the test fails, the change has broken players' recordings.
type golden struct {
	Mode        string
	Score       int64
	Lines       int
	Pieces      int
	RobotPieces int
	Attack      int
	Ticks       game.Ticks
	Ending      Ending
	Outcome     game.Outcome
	Unranked    string
	Wells       [][]string
}

func goldenOf(r *Recording) golden {
	s, m := r.Summary, r.Final()
	g := golden{
		Mode: s.Mode.String(), Score: s.Stats.Score, Lines: s.Stats.Lines, Pieces: s.Stats.Pieces, RobotPieces: s.RobotPieces,
		Attack: s.Stats.Attack, Ticks: s.Stats.Ticks, Ending: s.Ending, Outcome: s.Outcome,
		Unranked: map[Unranking]string{IsBranched: "played on from a replay", IsGiven: "began from a given position", IsRelaxed: "relaxed", IsHinted: "used a hint", IsOverpaused: "paused four times"}[s.Unranked()],
	}
	for seat := range m.Seats() {
		g.Wells = append(g.Wells, m.Game(seat).Well().Text())
	}
	return g
}

func TestGoldenRecordings(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "golden", "*"+Extension))
	covered := map[game.Mode]bool{}
	for _, path := range paths {
		r, err := Open(path)
		if err != nil {
			t.Fatal(err)
		}
		var want golden
		text, err := os.ReadFile(strings.TrimSuffix(path, Extension) + ".json")
		if err != nil || json.Unmarshal(text, &want) != nil {
			t.Fatalf("%s has no readable result: %v", path, err)
		}
		if got := goldenOf(r); r.Damage != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: damage %v\n got %+v\nwant %+v", path, r.Damage, got, want)
		}
		covered[r.Summary.Mode] = true
	}
	for _, mode := range game.Modes() {
		if !covered[mode] {
			t.Errorf("%s has no golden recording", mode)
		}
	}
}
