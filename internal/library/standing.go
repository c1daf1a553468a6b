package library

import (
	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/replay/stats"
)

// Standing is what a player's other games give one game to beat. The zero value is not yet known.
type Standing struct {
	Known bool
	// Best is indexed by controller, and each is ranked from the top.
	Best [2][]Ranked
	// Won and Lost count the matches against this opponent.
	Won, Lost int
	// Splits are those of the player's best run.
	Splits []game.Ticks
}

// Standing works out that of a game: the one of the given name, if it has one. Key gives what a person's name is filed under.
func (l *Library) Standing(s *replay.Summary, name string, key func(person string) string) Standing {
	others := l.Games().In(s.Mode).Where(func(e *Entry) bool {
		// A game that has only just begun may have got its name since.
		return e.Name != name && (name != "" || !e.InUse)
	})
	own, standing := others.Of(s.Seats[0].Name, key), Standing{Known: true}
	standing.Best = [2][]Ranked{replay.Person: own.Records(s.Mode, replay.Person), replay.Robot: others.Records(s.Mode, replay.Robot)}
	standing.Won, standing.Lost = own.Wins(s.Opponent())
	if s.People {
		standing.Won, standing.Lost = others.Between(s.Seats[0].Name, s.Seats[1].Name, key)
	}
	if best := standing.Best[replay.Person]; len(best) > 0 && s.Mode.Goal().Lines > 0 {
		if r, err := l.read(best[0].Name); err == nil {
			standing.Splits = stats.Of(r)[0].Splits
		}
	}
	return standing
}

// BeatenBy reports whether a game that the player has to themselves has passed their best result.
func (s *Standing) BeatenBy(played *replay.Summary) bool {
	result, ranks := ResultOf(played, replay.Person)
	return ranks && !played.Assisted && len(s.Best[replay.Person]) > 0 && result.Beats(s.Best[replay.Person][0].Result)
}

// Place returns the rank that a result takes, from 1.
func (s *Standing) Place(result game.Result, who replay.Controller) int {
	place := 1
	for _, earlier := range s.Best[who] {
		if !result.Beats(earlier.Result) {
			place++
		}
	}
	return place
}
