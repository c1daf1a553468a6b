package cli

import (
	"path/filepath"
	"testing"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/library"
	"tetris/internal/replay"
	"tetris/internal/store/disk"
)

func TestReplayFindsAGameByAWord(t *testing.T) {
	library := library.Open(disk.In(t.TempDir()))
	if _, err := findGame(library, "last"); err == nil {
		t.Error("an empty library has a last game")
	}
	var paths []string
	for _, pieces := range []int{60, 20} {
		recorded, err := library.Start(replay.Header{Setup: game.Setup{Mode: game.Classic}})
		if err != nil {
			t.Fatal(err)
		}
		replaytest.Play(t, recorded, pieces)
		if recorded.Finish() != nil {
			t.Fatal("cannot record")
		}
		paths = append(paths, filepath.Join(library.Place(), recorded.Name()))
	}
	for word, want := range map[string]string{"LAST": paths[1], "Best": paths[0], "2": paths[1], "3": "", "a.replay": "a.replay"} {
		if got, err := findGame(library, word); got != want || (err != nil) != (want == "") {
			t.Errorf("%s finds %q (error %v), want %q", word, got, err, want)
		}
	}
}
