package stored_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetris/internal/store"
	"tetris/internal/store/disk"
	"tetris/internal/store/stored"
	"tetris/internal/store/storetest"
)

var key = store.Key{Kind: store.Data, Name: "list.json"}

func load(s store.Store) *stored.File[[]string] { return stored.Load[[]string](s, key, 1) }

func add(f *stored.File[[]string], word string) error {
	f.Change(func(list *[]string) { *list = append(*list, word) })
	return f.Flush()
}

func expectStored(t *testing.T, s store.Store, want ...string) {
	t.Helper()
	if f := load(s); !slices.Equal(f.Value, want) {
		t.Errorf("the file has %q (%v), want %q", f.Value, f.News(), want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFileThatWasNeverReadIsNotReplaced(t *testing.T) {
	s := &storetest.Failing{Store: disk.In(t.TempDir())}
	must(t, add(load(s), "old"))
	s.NoReads.Store(true)
	f := load(s)
	if len(f.News()) != 1 || add(f, "a") == nil {
		t.Fatal("nothing was said of the failed reads")
	}
	s.NoReads.Store(false)
	must(t, add(f, "b"))
	expectStored(t, s, "old", "a", "b")
}

func TestAChangeThatWaitedKeepsAnotherCopysChange(t *testing.T) {
	shared := disk.In(t.TempDir())
	full := &storetest.Failing{Store: shared}
	first, second := load(full), load(shared)
	full.NoWrites.Store(true)
	if add(first, "a") == nil || !slices.Equal(first.Value, []string{"a"}) {
		t.Fatalf("a full disk gave no trouble, or lost the change: %q", first.Value)
	}
	must(t, add(second, "name"))
	full.NoWrites.Store(false)
	must(t, add(first, "b"))
	expectStored(t, shared, "name", "a", "b")
}

func TestAChangeThatChangesNothingWritesNothing(t *testing.T) {
	s := &storetest.Failing{Store: disk.In(t.TempDir())}
	f := load(s)
	must(t, add(f, "a"))
	f.Change(func(*[]string) {})
	must(t, f.Flush())
	if writes := s.Writes.Load(); writes != 1 {
		t.Errorf("%d writes, want 1", writes)
	}
}

func TestAFileThatCannotBeUsedIsKept(t *testing.T) {
	for text, cause := range map[string]string{
		`{"version":2,"data":{"shape":"new"}}`: "newer version",
		`{"version":1,"data":["cut`:            "damaged",
		`{"version":1,"data":7}`:               "damaged",
		`{}`:                                   "damaged",
		``:                                     "damaged",
		strings.Repeat(" ", stored.MaxBytes+1): "limit",
	} {
		s := disk.In(t.TempDir())
		must(t, s.Write(key, []byte(text)))
		f := load(s)
		news := f.News()
		_ = add(f, "a")
		files, _ := filepath.Glob(s.Place(key) + "*")
		kept, _ := os.ReadFile(files[len(files)-1])
		if len(news) != 1 || !strings.Contains(news[0].Error(), cause) || string(kept) != text {
			t.Errorf("%.40q gave %v, and left %.40q", text, news, kept)
		}
	}
}

func TestOneBadEntryCostsOnlyItself(t *testing.T) {
	type player struct {
		Level int
		Cards []int
	}
	const text = "\ufeff" + `{"version":1,"data":{"Ann":{"Level":"high","Cards":[1,"two",3]},"Bo":{"Level":2},"Cy":5}}`
	s := disk.In(t.TempDir())
	must(t, s.Write(key, []byte(text)))
	want := map[string]player{"Ann": {Cards: []int{1, 3}}, "Bo": {Level: 2}}
	for _, news := range []int{1, 0} {
		f := stored.Load[map[string]player](s, key, 1)
		if got := f.News(); !reflect.DeepEqual(f.Value, want) || len(got) != news {
			t.Errorf("got %v and the news %v, want %v", f.Value, got, want)
		}
	}
	files, _ := filepath.Glob(s.Place(key) + ".damaged-*")
	if kept, _ := os.ReadFile(files[0]); string(kept) != text {
		t.Errorf("the copy holds %q", kept)
	}
}
