package stored_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetris/internal/fileio/stored"
)

func adding(word string) func(*[]string) {
	return func(list *[]string) { *list = append(*list, word) }
}

func expectStored(t *testing.T, path string, want ...string) {
	t.Helper()
	if f, err := stored.Load[[]string](path, 1); err != nil || !slices.Equal(f.Value, want) {
		t.Errorf("the file has %q (%v), want %q", f.Value, err, want)
	}
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "list.json")
	a, _ := stored.Load[[]string](path, 1)
	b, _ := stored.Load[[]string](path, 1)
	if err := errors.Join(a.Update(adding("a")), b.Update(adding("b"))); err != nil {
		t.Fatal(err)
	}
	expectStored(t, path, "a", "b")
}

func TestAChangeThatCouldNotBeStoredGoesWithTheNext(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list.json")
	f, _ := stored.Load[[]string](path, 1)
	if err := os.Mkdir(path, 0o755); err != nil || f.Update(adding("a")) == nil || !f.Behind() {
		t.Fatalf("a folder took the value (%v)", err)
	}
	if err := errors.Join(os.Remove(path), f.Update(adding("b"))); err != nil {
		t.Fatal(err)
	}
	expectStored(t, path, "a", "b")
}

func TestAFileThatCannotBeReadIsKept(t *testing.T) {
	for text, cause := range map[string]string{
		`{"version":2,"data":{"shape":"new"}}`: "newer version",
		`{"version":1,"data":["cut`:            "damaged",
		`{"version":1,"data":7}`:               "damaged",
		`{}`:                                   "damaged",
		strings.Repeat(" ", stored.MaxBytes+1): "limit",
	} {
		path := filepath.Join(t.TempDir(), "list.json")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		f, err := stored.Load[[]string](path, 1)
		_ = f.Update(adding("a"))
		files, _ := filepath.Glob(path + "*")
		kept, _ := os.ReadFile(files[len(files)-1])
		if err == nil || !strings.Contains(err.Error(), cause) || string(kept) != text {
			t.Errorf("%.40q gave %v, and left %.40q", text, err, kept)
		}
	}
}
