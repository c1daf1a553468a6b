package history_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/apptest"
	"tetris/internal/app/screen"
	"tetris/internal/app/screen/history"
	"tetris/internal/dev/replaytest"
	"tetris/internal/input"
	"tetris/internal/replay"
)

// fill writes so many copies of a finished Sprint into the library.
func fill(tb testing.TB, folder string, games int) {
	recorder := replaytest.Start(tb, replay.Header{Setup: game.Setup{Mode: game.Sprint}})
	replaytest.Play(tb, recorder, 200)
	replaytest.Finish(tb, recorder)
	err := os.Mkdir(filepath.Join(folder, "recordings"), 0o755)
	for i := 0; i < games && err == nil; i++ {
		err = os.WriteFile(filepath.Join(folder, "recordings", fmt.Sprintf("%d.replay", i)), recorder.Bytes(), 0o600)
	}
	if err != nil {
		tb.Fatal(err)
	}
}

func open(tb testing.TB, folder string) *apptest.User {
	return apptest.New(tb, folder, func(a *app.App) app.Scene {
		screen.Title(a)
		return history.New(a, game.Sprint)
	})
}

func TestTheFiguresFillInAndAPointOpensItsReplay(t *testing.T) {
	folder := t.TempDir()
	fill(t, folder, 3)
	u := open(t, folder)
	u.Await("GAMES 3")
	u.Await("40 lines +0:00.00")
	u.Tap(input.KeyLeft, input.KeyEnter)
	u.Await("Play from here")
}

func BenchmarkOpeningWith10000Games(b *testing.B) {
	folder := b.TempDir()
	fill(b, folder, 10_000)
	opens := func() {
		u := open(b, folder)
		u.Await("GAMES 10,000")
		u.Close()
	}
	opens() // The first time builds the library's index.
	for b.Loop() {
		opens()
	}
}
