package settings

import (
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

// seat has tables within a table, and a value with awkward letters.
type seat struct {
	name   string
	das, n int
}

func (s *seat) sections() []section {
	return []section{
		{name: "seat", options: []option{{name: "name", value: choice[string]{&s.name, []string{"", `É "#\] = {'`}}}}},
		{name: "seat.handling", options: []option{{name: "das", value: number{&s.das, 9}}}},
		{name: "seat.keys.pad", options: []option{{name: "n", value: number{&s.n, 9}}}},
	}
}

func mustScan(t *testing.T, text string) *document {
	t.Helper()
	d, err := scan(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestNestedTablesAreReadAndAddedToInEverySpelling(t *testing.T) {
	for _, text := range []string{
		"[seat.handling]\ndas = 1",
		"[seat]\nhandling.das = 1",
		"[seat]\nhandling = { das = 1 }\nkeys = {}",
		"[seat.keys]\npad = {}\n[ 'seat' . handling ]\ndas = 1\n[seat]",
		"seat.handling.das = 1",
		"seat.handling = { das = 1 }\nseat.keys = { pad = {} }",
		"seat = { handling = { das = 1 } }",
		"seat = { handling.das = 1, keys = {} }",
		"seat = { keys.pad = {}, handling = {\n das = 1, # mine\n} }",
	} {
		var got seat
		d := mustScan(t, text)
		if problems := d.read(got.sections()); got != (seat{das: 1}) || problems != nil {
			t.Errorf("%q gives %+v, with problems %v", text, got, problems)
		}
		want := seat{name: `É "#\] = {'`, das: 2, n: 3}
		for _, in := range want.sections() {
			d = mustScan(t, d.with(in, in.options[0]))
		}
		type table = map[string]any
		var decoded table
		err := toml.Unmarshal([]byte(d.text), &decoded)
		whole := table{"seat": table{"name": want.name, "handling": table{"das": int64(2)}, "keys": table{"pad": table{"n": int64(3)}}}}
		if problems := d.read(got.sections()); got != want || problems != nil || !reflect.DeepEqual(decoded, whole) {
			t.Errorf("%q was saved as %q, which gives us %+v and the library %v, %v", text, d.text, got, decoded, err)
		}
	}
}

func TestABrokenDottedLineIsReplacedInItsOwnForm(t *testing.T) {
	f := load(t, "sound.muted = yes\n")
	f.Muted = true
	if got, want := save(t, f), "# sound.muted = yes\nsound.muted = true\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMemberOfAnInlineTableHasItsOwnLine(t *testing.T) {
	p := load(t, "\nsound = {\n effects = 1,\n music = 900,\n}").Problems()
	if len(p) != 1 || !strings.Contains(p[0].Error(), "line 4: music cannot be 900") {
		t.Errorf("got %v", p)
	}
}
