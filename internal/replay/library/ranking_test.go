package library

import (
	"fmt"
	"testing"

	"tetris/game"
	"tetris/internal/replay"
)

func entry(name string, s replay.Summary) Entry { return Entry{Path: name, Playable: true, Summary: s} }

func points(n int64) game.Stats { return game.Stats{Score: n} }

func describe(ranking []Ranked) (text string) {
	for _, r := range ranking {
		text += fmt.Sprintf("%s %s; ", r.Path, r.Result)
	}
	return text
}

func TestRankings(t *testing.T) {
	won := func(mode game.Mode, ticks game.Ticks, assisted bool) replay.Summary {
		return replay.Summary{Mode: mode, Stats: game.Stats{Ticks: ticks}, Outcome: game.ReachedGoal, Assisted: assisted, Own: points(9)}
	}
	games := Games{
		entry("own", replay.Summary{Stats: points(40)}),
		entry("stray", replay.Summary{Stats: points(900), Assisted: true, Own: points(70)}),
		entry("robot", replay.Summary{Stats: points(5000), Assisted: true}),
		entry("hint", replay.Summary{Stats: points(99), Hinted: true}),
		entry("branch", replay.Summary{Stats: points(99), Branched: true}),
		entry("given", replay.Summary{Stats: points(99), Given: true}),
		entry("relaxed", replay.Summary{Stats: points(99), Relaxed: true, Assisted: true}),
		entry("slow", won(game.Sprint, 6000, false)),
		entry("quick", won(game.Sprint, 3030, false)),
		entry("helped", won(game.Sprint, 600, true)),
		entry("gave up", replay.Summary{Mode: game.Sprint, Stats: game.Stats{Ticks: 60}}),
	}
	for _, c := range []struct {
		got  []Ranked
		want string
	}{
		{games.Best(game.Classic, replay.Person), "stray 70; own 40; "},
		{games.Best(game.Classic, replay.Robot), "robot 5,000; stray 900; "},
		{games.Best(game.Sprint, replay.Person), "quick 0:50.50; slow 1:40.00; "},
		{games.Best(game.Sprint, replay.Robot), "helped 0:10.00; "},
		{games.Top(), "stray 70; own 40; "},
		{games[2:].Top(), "robot 5,000; "},
	} {
		if got := describe(c.got); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestWinsAreThePlayersOwn(t *testing.T) {
	match := func(opponent string, how game.Outcome, assisted bool) Entry {
		return entry("", replay.Summary{Mode: game.Versus, Opponent: opponent, Outcome: how, Assisted: assisted})
	}
	games := Games{
		match("novice", game.ReachedGoal, false), match("novice", game.ReachedGoal, false), match("novice", game.ToppedOut, false),
		match("novice", game.ReachedGoal, true), match("novice", game.Playing, false), match("master", game.ToppedOut, false),
	}
	if won, lost := games.Wins("novice"); won != 2 || lost != 1 {
		t.Errorf("%d won, %d lost", won, lost)
	}
}

func TestAMarginIsBetweenTheFiguresOnShow(t *testing.T) {
	if got := (Result{Value: 1500}).Margin(Result{Value: 200}); got != "1,300" {
		t.Error(got)
	}
	if a, b := (Result{true, 2401}), (Result{true, 2402}); a.String()+b.String()+a.Margin(b) != "0:40.010:40.030:00.02" {
		t.Errorf("%s beats %s by %s", a, b, a.Margin(b))
	}
}
