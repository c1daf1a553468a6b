package library

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/replay"
	"tetris/internal/store"
)

func skipOnWindows(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets nobody delete or rename a file that is open")
	}
}

func TestAGameReachesTheDiskWhateverHappensToItsFile(t *testing.T) {
	skipOnWindows(t)
	rewrite := func(change func([]byte) []byte) func(string) error {
		return func(path string) error {
			data, err := os.ReadFile(path)
			return errors.Join(err, os.WriteFile(path, change(data), 0o644))
		}
	}
	for name, c := range map[string]struct {
		mishap func(path string) error
		files  int
	}{
		"deleted":        {os.Remove, 1},
		"folder deleted": {func(p string) error { return os.RemoveAll(filepath.Dir(p)) }, 1},
		"folder renamed": {func(p string) error { return os.Rename(filepath.Dir(p), filepath.Dir(p)+"2") }, 1},
		"renamed":        {func(p string) error { return os.Rename(p, p+".mine") }, 1},
		"hidden":         {func(p string) error { return os.Rename(p, filepath.Join(filepath.Dir(p), ".gone")) }, 1},
		"moved out":      {func(p string) error { return os.Rename(p, filepath.Join(filepath.Dir(p), "..", "out")) }, 1},
		"emptied":        {func(p string) error { return os.Truncate(p, 0) }, 1},
		"cut":            {func(p string) error { return os.Truncate(p, 120) }, 1},
		"copied over": {func(p string) error {
			data, err := os.ReadFile(p)
			return errors.Join(err, os.Remove(p), os.WriteFile(p, data, 0o644))
		}, 1},
		"overwritten": {rewrite(func([]byte) []byte { return []byte("somebody's notes") }), 2},
		"added to":    {rewrite(func(data []byte) []byte { return append(data, 0xee) }), 2},
		"altered":     {rewrite(func(data []byte) []byte { data[len(data)-9]++; return data }), 2},
	} {
		for _, ended := range []bool{false, true} {
			l := libraryIn(t.TempDir())
			recorded := play(t, l, game.Setup{}, 10)
			must(t, recorded.Flush())
			if ended {
				must(t, recorded.Finish())
			}
			must(t, c.mishap(pathOf(l, recorded)))
			if !ended {
				replaytest.Play(t, recorded, 20)
				must(t, errors.Join(recorded.Flush(), recorded.Finish()))
			}
			must(t, recorded.Close())
			saved, err := os.ReadFile(pathOf(l, recorded))
			if games := l.Games(); err != nil || !bytes.Equal(saved, recorded.Bytes()) || len(games) != c.files {
				t.Errorf("%s, ended %t: %d files, and ours has %d of %d bytes (%v)", name, ended, len(games), len(saved), len(recorded.Bytes()), err)
			}
		}
	}
}

func TestAGameThatHasEndedIsSavedOnceItCanBe(t *testing.T) {
	l := libraryIn(t.TempDir())
	must(t, os.WriteFile(l.Place(), nil, 0o644))
	recorded := play(t, l, game.Setup{}, 5)
	if recorded.Finish() == nil || recorded.Close() == nil || recorded.Stored() {
		t.Fatal("it claims to be saved")
	}
	must(t, os.Remove(l.Place()))
	must(t, recorded.Save())
	if last, _ := l.Games().Last(); !recorded.Stored() || last.Stats.Pieces != 5 || last.Ending != replay.Finished {
		t.Errorf("the library has %+v", last)
	}
}

func TestALockFollowsItsFile(t *testing.T) {
	skipOnWindows(t)
	for name, alias := range map[string]func(from, to string) error{"renamed": os.Rename, "linked": os.Link, "symlinked": os.Symlink} {
		l := libraryIn(t.TempDir())
		recorded := play(t, l, game.Setup{}, 5)
		must(t, recorded.Flush())
		other := Entry{Info: store.Info{Name: "other.replay"}, Path: filepath.Join(l.Place(), "other.replay")}
		must(t, alias(pathOf(l, recorded), other.Path))
		_, continuing := l.Continue(other)
		_, deleting := l.Delete(Games{other})
		if _, offered := l.Games().Unfinished(); offered || !errors.Is(continuing, store.ErrInUse) || !errors.Is(deleting, store.ErrInUse) {
			t.Errorf("%s: offered %t; continuing: %v; deleting: %v", name, offered, continuing, deleting)
		}
		must(t, recorded.Close())
	}
}

func TestContinueOffersThePlayersOwnGameBeforeTheRobots(t *testing.T) {
	l := libraryIn(t.TempDir())
	own := play(t, l, game.Setup{}, 3)
	must(t, own.Close())
	robots, err := l.Start(replay.Header{Bots: replay.Labels{"dt20"}})
	must(t, err)
	replaytest.Play(t, robots, 3)
	must(t, robots.Close())
	if offered, _ := l.Games().Unfinished(); offered.Path != pathOf(l, own) {
		t.Errorf("offered %+v", offered)
	}
}
