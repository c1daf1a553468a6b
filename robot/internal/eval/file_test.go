package eval

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"tetris/piece"
)

func written(tb testing.TB, n Network) string {
	tb.Helper()
	var text strings.Builder
	if err := n.Write(&text, `tetris train --out "a b"`); err != nil {
		tb.Fatal(err)
	}
	return text.String()
}

func TestWeightsAreReadAsWritten(t *testing.T) {
	for _, spins := range []bool{false, true} {
		want := randomNet(rand.New(rand.NewPCG(1, 2)), spins)
		want.Rewards.Clears[4], want.Rewards.Death = 77, -99
		text := written(t, want)
		for name, saved := range map[string]string{"plain": text, "by Notepad": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
			if got, err := Read(strings.NewReader(saved)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("spins %v, saved %s: error %v, or other weights", spins, name, err)
			}
		}
	}
}

func TestABadWeightsFileNamesTheField(t *testing.T) {
	good := written(t, NewNet(Rewards{Outlook: Outlook{Discount: One}}, 10, false))
	for _, c := range []struct{ pattern, with, want string }{
		{`"version": 1`, `"version": 3`, "need a newer tetris"},
		{`"version": 1,`, ``, "version is missing"},
		{`"discount": 1024`, `"discount": 0`, "aim.discount is 0"},
		{`"discount": 1024`, `"discount": "high"`, "aim.discount"},
		{`"discount": 1024`, `"discount": 0.5`, "aim.discount"},
		{`"rows": 10`, `"rows": 3`, "rows is 3"},
		{`"rows": 10`, `"rows": 300`, "rows cannot hold"},
		{`"dug": 0, `, ``, "aim.dug is missing"},
		{`"dug"`, `"luck": 1, "dug"`, `"luck"`},
		{`"output": \[0,`, `"output": [`, "output has 31 weights"},
		{`"output": \[0`, `"output": [40000`, "output"},
		{`"output"`, `"outputs"`, `"outputs"`},
		{`"holes": \[\s*\[0,`, `"holes": [[`, "inputs.holes[0] has 31 weights"},
		{`"holes": \[\s*\[0`, `"holes": [[1.5`, "inputs.holes[0]"},
		{`"holes": \[\s*\[0`, `"holes": [[null`, "inputs.holes[0]"},
		{`"holes": \[\s*\[[0,]*\],`, `"holes": [`, "inputs.holes has 369 rows"},
		{`"holes"`, `"pits"`, "inputs.holes is missing"},
		{`"holes"`, `"pits": [], "holes"`, "inputs.pits is not a table"},
		{`(?s)"surface.*`, ``, "not a weights file"},
		{`\}\n$`, `} {}`, "not a weights file"},
	} {
		bad := regexp.MustCompile(c.pattern).ReplaceAllString(good, c.with)
		if _, err := Read(strings.NewReader(bad)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s as %s: error %v, want one with %q", c.pattern, c.with, err, c.want)
		}
	}
}

// FuzzRead splices into a good file, which is too long to be hit upon.
func FuzzRead(f *testing.F) {
	good := []byte(written(f, NewNet(Rewards{Outlook: Outlook{Discount: One, Caution: One}}, 20, true)))
	f.Add(uint32(0), uint32(0), []byte(""))
	f.Add(uint32(90), uint32(1), []byte("-16384"))
	f.Add(uint32(0), uint32(math.MaxUint32), []byte(`{"version":1,"aim":null}`))
	f.Fuzz(func(t *testing.T, at, length uint32, insert []byte) {
		from := int(at) % len(good)
		n, err := Read(bytes.NewReader(bytes.Join([][]byte{good[:from], insert, good[min(len(good), from+int(length)):]}, nil)))
		if err != nil {
			return
		}
		n.Outlook().Expect([]Value{n.Evaluate(&State{Ceiling: 20, Bag: piece.All}), n.Outlook().Death})
		if again, err := Read(strings.NewReader(written(t, n))); err != nil || !reflect.DeepEqual(again, n) {
			t.Errorf("weights that were read do not survive being written: %v", err)
		}
	})
}
