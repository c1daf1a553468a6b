package records_test

import (
	"fmt"
	"testing"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/app/apptest"
	"tetris/internal/app/screen"
	"tetris/internal/app/screen/records"
	"tetris/internal/dev/replaytest"
	"tetris/internal/replay"
)

func TestTheBestTenOpenTheirReplays(t *testing.T) {
	u := apptest.New(t, t.TempDir(), func(a *app.App) app.Scene {
		for i := 1; i <= 11; i++ {
			recorded, err := a.Profile.Library.Start(replay.Header{})
			if err != nil {
				t.Fatal(err)
			}
			replaytest.Play(t, recorded, 20*i)
			if recorded.Finish() != nil {
				t.Fatal("cannot record")
			}
		}
		a.Push(screen.Title(a))
		return records.New(a, game.Classic)
	})
	u.Await("With the robot")
	games := u.Profile.Library.Games() // the longest, and so the best, first
	row := func(place int) string {
		s := games[place-1].Stats
		return fmt.Sprintf("%d %d lines", s.Score, s.Lines)
	}
	u.Expect(row(10))
	if u.Shows(" " + row(11)) {
		t.Error("there is an eleventh place")
	}
	u.Click("Versus")
	u.Expect("Novice 0 – 0")
	u.Click("Classic")
	u.Click(fmt.Sprint(games[1].Stats.Lines, " lines"))
	u.Await("of 200")
}
