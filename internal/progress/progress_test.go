package progress

import (
	"testing"

	"tetris/game"
	"tetris/internal/dev/replaytest"
	"tetris/internal/library"
	"tetris/internal/replay"
	"tetris/internal/store/disk"
)

func TestASeriesHasTheBestSoFarAndARunningAverage(t *testing.T) {
	for mode, wantBest := range map[game.Mode]float64{game.Ultra: 1200, game.Sprint: 100} {
		var games []Game
		for i := range 12 {
			value := 100 * (1 + (i*5)%12)
			games = append(games, Game{Entry: &library.Entry{Summary: replay.Summary{
				Mode: mode, Outcome: game.ReachedGoal, Stats: game.Stats{Score: int64(value), Ticks: game.Ticks(value), Lines: 40},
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
	l, folders := library.Open(disk.In(t.TempDir())), disk.In(t.TempDir())
	for _, bot := range []string{"", "dt20"} {
		recorded, err := l.Start(replay.Header{Setup: game.Setup{Mode: game.Sprint}, Bots: replay.Labels{bot}})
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
	if _, _, err := games[0].Review(t.Context(), l); err != nil {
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
