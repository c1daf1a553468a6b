package library

import (
	"cmp"
	"slices"

	"tetris/game"
	"tetris/internal/replay"
)

// ResultOf returns what a game counts as in the player's or the robot's
// ranking. One that the robot joined is the robot's, but the score that the
// player had by then stays theirs. A match counts if it was won, by its time.
func ResultOf(s *replay.Summary, who replay.Controller) (result game.Result, ranks bool) {
	if !s.Ranks() || s.People || who == replay.Robot && !s.Assisted {
		return result, false
	}
	result, ranks = wholeResult(s)
	if who == replay.Person && s.Assisted {
		own, _ := s.Mode.Rules().Result(&s.Own)
		return own, result.By != game.ByTime && own.Value > 0
	}
	return result, ranks
}

// wholeResult returns a game's result, whoever played. A race has none unless it was won.
func wholeResult(s *replay.Summary) (result game.Result, ok bool) {
	rules := s.Mode.Rules()
	if rules.Seats > 1 {
		winner, decided := s.Places.Winner()
		return game.Result{By: game.ByTime, Value: int64(s.Stats.Ticks)}, decided && winner == 0 && s.Outcome == game.ReachedGoal
	}
	return rules.Result(&s.Stats)
}

// ByResult orders games by mode and then best first, whether or not they rank.
func ByResult(a, b *Entry) int {
	if a.Mode != b.Mode {
		return cmp.Compare(a.Mode, b.Mode)
	}
	first, hasFirst := wholeResult(&a.Summary)
	second, hasSecond := wholeResult(&b.Summary)
	switch hasFirst, hasSecond = hasFirst && a.Playable, hasSecond && b.Playable; {
	case hasFirst && hasSecond:
		return first.Compare(second)
	case hasFirst:
		return -1
	case hasSecond:
		return 1
	}
	return cmp.Compare(b.Stats.Lines, a.Stats.Lines)
}

// Ranked is a game in a ranking.
type Ranked struct {
	Entry
	Result game.Result
}

// Best ranks a mode's games, the player's or the robot's. Of equal results the older stands higher.
func (g Games) Best(mode game.Mode, who replay.Controller) []Ranked {
	var ranking []Ranked
	for i := range g {
		if g[i].Mode != mode {
			continue
		}
		if result, ranks := ResultOf(&g[i].Summary, who); ranks {
			ranking = append(ranking, Ranked{g[i], result})
		}
	}
	slices.SortStableFunc(ranking, func(a, b Ranked) int {
		return cmp.Or(a.Result.Compare(b.Result), a.Started.Compare(b.Started), cmp.Compare(a.Name, b.Name))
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
		e := &g[i]
		switch winner, decided := e.Places.Winner(); {
		case !decided || e.People || e.Opponent() != opponent || opponent == "" || e.Assisted || !e.Ranks():
		case winner == 0:
			won++
		default:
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
		winner, decided := e.Places.Winner()
		if !e.People || !decided || !e.Ranks() {
			continue
		}
		switch left, right := e.Seats[0].Name, e.Seats[1].Name; {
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
