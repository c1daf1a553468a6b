package library

import (
	"fmt"
	"slices"
	"testing"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/store"
	"tetris/internal/words/phrase"
)

func entry(name string, s replay.Summary) Entry {
	return Entry{Info: store.Info{Name: name}, Playable: true, Summary: s}
}

func points(n int64) game.Stats { return game.Stats{Score: n} }

func describe(ranking []Ranked) (text string) {
	for _, r := range ranking {
		text += fmt.Sprintf("%s %s; ", r.Name, phrase.Result(r.Result))
	}
	return text
}

func TestRankings(t *testing.T) {
	won := func(mode game.Mode, ticks game.Ticks, assisted bool) replay.Summary {
		return replay.Summary{Mode: mode, Stats: game.Stats{Ticks: ticks, Lines: 40}, Outcome: game.ReachedGoal, Assisted: assisted, Own: points(9)}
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
		places := map[game.Outcome]game.Places{game.ReachedGoal: {1, 2}, game.ToppedOut: {2, 1}}[how]
		return entry("", replay.Summary{Mode: game.Versus, Seats: []replay.SeatSummary{{}, {Bot: opponent}}, Outcome: how, Places: places, Assisted: assisted})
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
	if got := phrase.Margin(game.Result{Value: 1500}, game.Result{Value: 200}); got != "1,300" {
		t.Error(got)
	}
	if a, b := (game.Result{By: game.ByTime, Value: 2401}), (game.Result{By: game.ByTime, Value: 2402}); phrase.Result(a)+phrase.Result(b)+phrase.Margin(a, b) != "0:40.010:40.030:00.02" {
		t.Errorf("%s beats %s by %s", phrase.Result(a), phrase.Result(b), phrase.Margin(a, b))
	}
}

func TestAWinByForfeitIsAWinButNoRecordTime(t *testing.T) {
	games := Games{entry("", replay.Summary{Mode: game.Versus, Seats: []replay.SeatSummary{{}, {Bot: "tbp:bot", Forfeited: true}}, Places: game.Places{1, 2}})}
	if won, lost := games.Wins("tbp:bot"); won != 1 || lost != 0 || games.Best(game.Versus, replay.Person) != nil {
		t.Errorf("won %d and lost %d, and the times are %v", won, lost, games.Best(game.Versus, replay.Person))
	}
}

func TestAModeRanksOnlyAmongGamesOfTheSameRules(t *testing.T) {
	rules := game.Ultra.Rules()
	rules.Name, rules.Ranking = "Lines", game.ByLines
	first, _ := game.NewMode(*rules)
	rules.Previews = 1
	edited, _ := game.NewMode(*rules)
	played := func(name string, mode game.Mode, lines int) Entry {
		return entry(name, replay.Summary{Mode: mode, Stats: game.Stats{Lines: lines, Score: int64(100 - lines)}})
	}
	games := Games{played("few", first, 3), played("edited", edited, 9), played("many", first, 5)}
	if got := describe(games.Best(first, replay.Person)); got != "many 5; few 3; " {
		t.Errorf("got %s", got)
	}
	if got := phrase.Modes(games.Modes())[len(game.Modes()):]; !slices.Equal(got, []string{"Lines", "Lines (2)"}) {
		t.Errorf("the modes are %q", got)
	}
}
