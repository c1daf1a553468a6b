package library

import (
	"cmp"
	"math"
	"slices"

	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/text/phrase"
)

// Result is what a game ranks by: a time if Timed, or else a score.
type Result struct {
	Timed bool
	// Value is in ticks or in points.
	Value int64
}

// Beats reports whether r ranks above another result of the same mode.
func (r Result) Beats(other Result) bool { return r.place() < other.place() }

// place is lower for a better result.
func (r Result) place() int64 {
	if r.Timed {
		return r.Value
	}
	return -r.Value
}

// String writes the time or the score.
func (r Result) String() string {
	if r.Timed {
		return phrase.Stopwatch(game.Ticks(r.Value))
	}
	return phrase.Number(r.Value)
}

// Margin writes by how much r beats another result. That of two times is between the figures on show, which are cut to hundredths.
func (r Result) Margin(other Result) string {
	if r.Timed {
		return phrase.Gap(game.Ticks(r.Value), game.Ticks(other.Value))
	}
	return phrase.Number(r.Value - other.Value)
}

// ResultOf returns what a game counts as in the player's or the robot's
// ranking. One that the robot joined is the robot's, but the score that the
// player had by then stays theirs. A match counts if it was won, by its time.
func ResultOf(s *replay.Summary, who replay.Controller) (result Result, ranks bool) {
	if s.Unranked() != "" || s.People || who == replay.Robot && !s.Assisted {
		return result, false
	}
	result, ranks = wholeResult(s)
	if who == replay.Person && s.Assisted {
		return Result{Value: s.Own.Score}, !result.Timed && s.Own.Score > 0
	}
	return result, ranks
}

// wholeResult returns a game's result, whoever played. A race has none unless it was won.
func wholeResult(s *replay.Summary) (result Result, ok bool) {
	if s.Mode.Goal().Race() || s.Mode == game.Versus {
		return Result{true, int64(s.Stats.Ticks)}, s.Outcome == game.ReachedGoal
	}
	return Result{Value: s.Stats.Score}, true
}

// ByResult orders games by mode and then best first, whether or not they rank.
func ByResult(a, b *Entry) int {
	place := func(e *Entry) int64 {
		if result, ok := wholeResult(&e.Summary); ok && e.Playable {
			return result.place()
		}
		return math.MaxInt64 - int64(e.Stats.Lines)
	}
	return cmp.Or(cmp.Compare(a.Mode, b.Mode), cmp.Compare(place(a), place(b)))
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
		return cmp.Or(cmp.Compare(a.Result.place(), b.Result.place()), a.Started.Compare(b.Started), cmp.Compare(a.Path, b.Path))
	})
	return ranking
}

// Records is Best without the games that scored nothing, which are no record to show.
func (g Games) Records(mode game.Mode, who replay.Controller) []Ranked {
	return slices.DeleteFunc(g.Best(mode, who), func(r Ranked) bool { return r.Result.Value == 0 })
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
		case e.People || e.Opponent != opponent || opponent == "" || e.Assisted || e.Unranked() != "":
		case e.Outcome == game.ReachedGoal:
			won++
		case e.Outcome == game.ToppedOut && e.Seats[1].Outcome != game.ToppedOut:
			lost++
		}
	}
	return won, lost
}

// Between counts the wins of two people against each other, whichever seats they had. Key gives what a name is filed under.
// For a person with no name the seat stands in.
func (g Games) Between(first, second string, key func(name string) string) (won, lost int) {
	same := func(a, b string) bool { return key(a) == key(b) && (a == "") == (b == "") }
	for i := range g {
		e := &g[i]
		winner, decided := e.Winner()
		switch left, right := e.Seats[0].Name, e.Seats[1].Name; {
		case !e.People || !decided || e.Unranked() != "":
			continue
		case same(left, first) && same(right, second):
		case first != "" && second != "" && same(left, second) && same(right, first):
			winner = 1 - winner
		default:
			continue
		}
		if winner == 0 {
			won++
		} else {
			lost++
		}
	}
	return won, lost
}
