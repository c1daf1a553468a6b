package progress

import (
	"strings"
	"testing"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/replay/replaytest"
	"tetris/internal/store/disk"
)

func TestASeriesHasTheBestSoFarAndARunningAverage(t *testing.T) {
	for mode, wantBest := range map[game.Mode]float64{game.Ultra: 1200, game.Sprint: 100} {
		var games []Game
		for i := range 12 {
			value := 100 * (1 + (i*5)%12)
			games = append(games, Game{Entry: &library.Entry{Summary: replay.Summary{
				Mode: mode, Outcome: game.ReachedGoal, Stats: game.Stats{Score: int64(value), Ticks: game.Ticks(value)},
			}}})
		}
		points := Result.Series(games)
		if last := points[len(points)-1]; last.Value != 800 || last.Best != wantBest || last.Average != 710 {
			t.Errorf("%v ends at %+v", mode, last)
		}
		if unknown := Accuracy.Series(games); unknown != nil {
			t.Errorf("games without a review have accuracies: %v", unknown)
		}
	}
}

func TestFiguresAreFoundOnceAndOnlyForThePlayersOwnGames(t *testing.T) {
	l, folders := library.Open(t.TempDir(), t.TempDir()), disk.In(t.TempDir())
	for _, bot := range []string{"", "dt20"} {
		recorded, err := l.Start(replay.Header{Setup: game.Setup{Mode: game.Sprint}, Bots: [2]string{bot}})
		if err != nil {
			t.Fatal(err)
		}
		replaytest.Play(t, recorded, 200)
		if err := recorded.Close(); err != nil {
			t.Fatal(err)
		}
	}
	games := History(l.Games(), LoadCache(folders))[game.Sprint]
	if len(games) != 1 || games[0].Reviewed {
		t.Fatalf("the history is %+v", games)
	}
	if _, _, err := games[0].Review(t.Context()); err != nil {
		t.Fatal(err)
	}
	cache := LoadCache(folders)
	cache.Add(&games[0])
	if err := cache.Flush(); err != nil {
		t.Fatal(err)
	}
	if g := History(l.Games(), LoadCache(folders))[game.Sprint][0]; !g.Reviewed || g.Figures.Accuracy < 85 || g.Figures.Splits[3] != g.Stats.Ticks {
		t.Errorf("the cache gives %+v", g.Figures)
	}
}

func TestAnAxisNeverRepeatsALabel(t *testing.T) {
	for _, c := range []struct {
		measure   Measure
		mode      game.Mode
		low, high float64
		want      string
	}{
		{Result, game.Classic, 0, 1, "0 1"},
		{Result, game.Classic, 0, 0, "0 1"},
		{Result, game.Classic, 214, 360, "200 250 300 350 400"},
		{Speed, game.Classic, 1.001, 1.018, "1.00 1.01 1.02"},
		{Result, game.Sprint, 2400, 2700, "0:40.00 0:41.00 0:42.00 0:43.00 0:44.00 0:45.00"},
	} {
		var labels []string
		for _, value := range c.measure.Axis(c.mode, c.low, c.high) {
			labels = append(labels, c.measure.Write(c.mode, value))
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("from %v to %v: %s, want %s", c.low, c.high, got, c.want)
		}
	}
}
