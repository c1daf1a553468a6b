package library

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/replay"
	"tetris/internal/store"
	"tetris/internal/store/disk"
)

func libraryIn(dir string) *Library {
	return Open(disk.In(dir))
}

func pathOf(l *Library, g *RecordedGame) string { return filepath.Join(l.Place(), g.Name()) }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func play(tb testing.TB, l *Library, setup game.Setup, pieces int) *RecordedGame {
	tb.Helper()
	recorded, err := l.Start(replay.Header{Setup: setup})
	must(tb, err)
	replaytest.Play(tb, recorded, pieces)
	return recorded
}

func TestAGameWithoutAPieceLeavesNothing(t *testing.T) {
	l := libraryIn(t.TempDir())
	recorded := play(t, l, game.Setup{}, 0)
	must(t, errors.Join(recorded.Flush(), recorded.Finish()))
	if _, err := os.Stat(l.Place()); err == nil {
		t.Error("something was written")
	}
}

func TestOnlyOneWindowContinuesAGame(t *testing.T) {
	dir := t.TempDir()
	first, second := libraryIn(dir), libraryIn(dir)
	recorded, other := play(t, first, game.Setup{Mode: game.Versus}, 10), play(t, second, game.Setup{}, 3)
	must(t, errors.Join(recorded.Flush(), other.Finish()))
	if _, offered := second.Games().Unfinished(); offered || len(second.Games()) != 2 {
		t.Fatalf("a game in play is offered, or one is missing: %+v", second.Games())
	}
	if n, err := second.Delete(Games{{Info: store.Info{Name: recorded.Name()}}}); n != 0 || !errors.Is(err, store.ErrInUse) {
		t.Errorf("deleting a game in play: %d, %v", n, err)
	}
	recorded.Match().Advance(recorded.Step)
	must(t, recorded.Close())

	entry, _ := second.Games().Unfinished()
	resumed, err := second.Continue(entry)
	must(t, err)
	if *resumed.Match() != *recorded.Match() || !reflect.DeepEqual(resumed.Tallies, recorded.Tallies) {
		t.Error("the game goes on from elsewhere")
	}
	if _, err := first.Continue(entry); !errors.Is(err, store.ErrInUse) {
		t.Errorf("continuing twice: %v", err)
	}
	replaytest.Play(t, resumed, 15)
	must(t, errors.Join(resumed.Finish(), resumed.Close()))
	if _, err := first.Continue(entry); err == nil {
		t.Error("a finished game was continued from a stale list")
	}
	if e := Verify(entry.Path); e.Problem != "" || e.Stats.Pieces != 15 || e.Ending != replay.Finished {
		t.Errorf("in the end: %+v", e)
	}
}

const victimHome = "STORE_TEST_VICTIM"

// TestKillingLosesNothing runs itself again, as a game that reports each piece once it is flushed.
func TestKillingLosesNothing(t *testing.T) {
	if dir := os.Getenv(victimHome); dir != "" {
		recorded := play(t, libraryIn(dir), game.Setup{Relaxed: true}, 0)
		for pieces := 1; pieces < 100_000; pieces++ {
			replaytest.Play(t, recorded, pieces)
			must(t, recorded.Flush())
			fmt.Println(pieces)
		}
	}
	for _, reported := range []int{1, 40, 300} {
		dir := t.TempDir()
		victim := exec.Command(os.Args[0], "-test.run", t.Name())
		victim.Env = append(os.Environ(), victimHome+"="+dir)
		out, err := victim.StdoutPipe()
		must(t, errors.Join(err, victim.Start()))
		for lines, n := bufio.NewScanner(out), 0; n < reported && lines.Scan(); {
			n++
		}
		must(t, victim.Process.Kill())
		_ = victim.Wait()

		l := libraryIn(dir)
		entry, ok := l.Games().Unfinished()
		if !ok || entry.Stats.Pieces < reported {
			t.Fatalf("killed after %d pieces, the library has %+v", reported, l.Games())
		}
		recorded, err := l.Continue(entry)
		must(t, err)
		replaytest.Play(t, recorded, entry.Stats.Pieces+5)
		must(t, recorded.Finish())
		if e := Verify(entry.Path); e.Problem != "" || e.Stats.Pieces != entry.Stats.Pieces+5 {
			t.Errorf("continued: %+v", e)
		}
	}
}

func TestAFolderThatCannotBeWritten(t *testing.T) {
	l := libraryIn(t.TempDir())
	must(t, os.WriteFile(l.Place(), nil, 0o644))
	recorded := play(t, l, game.Setup{}, 3)
	if err := recorded.Flush(); err == nil || !strings.Contains(err.Error(), l.Place()) {
		t.Errorf("Flush gave %v", err)
	}
	if _, err := l.Scan(); err == nil {
		t.Error("Scan says nothing")
	}
	must(t, os.Remove(l.Place()))
	replaytest.Play(t, recorded, 6)
	must(t, recorded.Finish())
	if last, _ := l.Games().Last(); last.Stats.Pieces != 6 {
		t.Errorf("once the folder is mended it has %+v", last)
	}
}

func TestTheIndexIsOnlyACache(t *testing.T) {
	l := libraryIn(t.TempDir())
	for _, mode := range game.Modes() {
		must(t, play(t, l, game.Setup{Mode: mode}, 5).Finish())
	}
	must(t, l.SetFavourite(l.Games()[2].Name, true))
	want := l.Games()
	index, err := os.ReadFile(l.store.Place(indexKey))
	must(t, err)
	for at := 0; at < len(index); at += 97 {
		flipped := append([]byte(nil), index...)
		flipped[at] ^= 4
		for _, damaged := range [][]byte{index[:at], flipped} {
			must(t, os.WriteFile(l.store.Place(indexKey), damaged, 0o644))
			if got := l.Games(); !reflect.DeepEqual(got, want) {
				t.Fatalf("damage at byte %d changes the list to %+v", at, got)
			}
		}
	}
}

func TestBadFilesHideNoOthers(t *testing.T) {
	l := libraryIn(t.TempDir())
	recorded := play(t, l, game.Setup{}, 20)
	must(t, recorded.Finish())
	l.Games()
	altered := append([]byte(nil), recorded.Bytes()...)
	altered[len(altered)-40]++
	for name, data := range map[string][]byte{
		"altered.replay": altered, "junk.replay": []byte("junk"), "renamed": recorded.Bytes(), "notes.txt": []byte("mine"),
	} {
		must(t, os.WriteFile(filepath.Join(l.Place(), name), data, 0o644))
	}
	games := l.Games()
	if bad := games.Where(func(e *Entry) bool { return e.Problem != "" }); len(games) != 4 || len(bad) != 2 || len(games.Top()) != 2 {
		t.Errorf("%d games, %d bad, %d ranked", len(games), len(bad), len(games.Top()))
	}
}

func TestDeleteSparesFavourites(t *testing.T) {
	l := libraryIn(t.TempDir())
	for range 3 {
		recorded := play(t, l, game.Setup{}, 1)
		must(t, errors.Join(recorded.Finish(), recorded.Close()))
	}
	games := l.Games()
	must(t, l.SetFavourite(games[1].Name, true))
	deleted, err := l.Delete(games)
	if left := l.Games(); deleted != 2 || err != nil || len(left) != 1 || left[0].Path != games[1].Path || !left[0].Favourite {
		t.Errorf("deleted %d (%v), leaving %+v", deleted, err, left)
	}
}

func BenchmarkOpen10000Games(b *testing.B) {
	l := libraryIn(b.TempDir())
	recorded := play(b, l, game.Setup{}, 300)
	must(b, recorded.Finish())
	for i := range 9999 {
		must(b, os.WriteFile(filepath.Join(l.Place(), fmt.Sprint(i, replay.Extension)), recorded.Bytes(), 0o644))
	}
	open := func(b *testing.B) {
		if games := l.Games(); len(games) != 10000 {
			b.Fatalf("%d games", len(games))
		}
	}
	b.Run("rebuilding", func(b *testing.B) {
		for b.Loop() {
			must(b, l.store.Remove(indexKey))
			open(b)
		}
	})
	b.Run("indexed", func(b *testing.B) {
		l.Games()
		for b.Loop() {
			open(b)
		}
	})
}
