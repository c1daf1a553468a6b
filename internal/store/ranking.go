package store

import (
	"cmp"
	"slices"

	"tetris/game"
	"tetris/internal/phrase"
	"tetris/internal/replay"
)

// Result is what a game ranks by: a time if Timed, or else a score.
type Result struct {
	Timed bool
	// Value is in ticks or in points.
	Value int64
}

// Beats reports whether r ranks above another result of the same mode.
func (r Result) Beats(other Result) bool {
	return r.Value != other.Value && r.Timed == (r.Value < other.Value)
}

// String writes the time or the score.
func (r Result) String() string {
	if r.Timed {
		return phrase.Stopwatch(game.Ticks(r.Value))
	}
	return phrase.Number(r.Value)
}

// Since writes the signed difference from another result, as +120 or −0:01.50.
func (r Result) Since(other Result) string {
	if r.Value < other.Value {
		return "−" + Result{r.Timed, other.Value - r.Value}.String()
	}
	return "+" + Result{r.Timed, r.Value - other.Value}.String()
}

func racesToGoal(mode game.Mode) bool { return mode.Goal().Lines > 0 || mode.Goal().Garbage > 0 }

// ResultOf returns what a game counts as in the player's or the robot's
// ranking. One that the robot joined is the robot's, but the score that the
// player had by then stays theirs. A match counts if it was won, by its time.
func ResultOf(s *replay.Summary, who replay.Controller) (result Result, ranks bool) {
	if s.Unranked() != "" || who == replay.Robot && !s.Assisted {
		return result, false
	}
	partly := who == replay.Person && s.Assisted
	switch {
	case racesToGoal(s.Mode) || s.Mode == game.Versus:
		return Result{true, int64(s.Stats.Ticks)}, s.Outcome == game.ReachedGoal && !partly
	case partly:
		return Result{Value: s.Own.Score}, s.Own.Score > 0
	default:
		return Result{Value: s.Stats.Score}, true
	}
}

// Ranked is a game in a ranking.
type Ranked struct {
	Entry
	Result Result
}

// Best ranks a mode's games, the player's or the robot's. Of equal results the older stands higher.
func (g Games) Best(mode game.Mode, who replay.Controller) []Ranked {
	var ranking []Ranked
	for i := range g {
		if result, ranks := ResultOf(&g[i].Summary, who); ranks && g[i].Mode == mode {
			ranking = append(ranking, Ranked{g[i], result})
		}
	}
	slices.SortStableFunc(ranking, func(a, b Ranked) int {
		switch {
		case a.Result.Beats(b.Result):
			return -1
		case b.Result.Beats(a.Result):
			return 1
		}
		return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.Path, b.Path))
	})
	return ranking
}

// Top returns up to three best Classic games: the player's own, or the robot's if there is none.
func (g Games) Top() []Ranked {
	ranking := g.Best(game.Classic, replay.Person)
	if len(ranking) == 0 {
		ranking = g.Best(game.Classic, replay.Robot)
	}
	return ranking[:min(len(ranking), 3)]
}

// Wins counts the player's own ranked matches against an opponent.
func (g Games) Wins(opponent string) (won, lost int) {
	for i := range g {
		switch e := &g[i]; {
		case e.Opponent != opponent || opponent == "" || e.Assisted || e.Unranked() != "":
		case e.Outcome == game.ReachedGoal:
			won++
		case e.Outcome == game.ToppedOut:
			lost++
		}
	}
	return won, lost
}
