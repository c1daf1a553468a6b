package results

import (
	"fmt"

	"tetris/game"
	"tetris/internal/app"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/replay/stats"
	"tetris/internal/task"
)

// Standing is what a player's other games give one game to beat. The zero value is not yet known.
type Standing struct {
	known bool
	// best is indexed by controller, and each is ranked from the top.
	best [2][]library.Ranked
	// won and lost count the matches against this opponent.
	won, lost int
	// Splits are those of the player's best run.
	Splits []game.Ticks
}

// Stand works out, beside the loop, the standing of a game: the one in the given file, if it has one.
func Stand(a *app.App, s replay.Summary, path string) task.Task[Standing] {
	players := a.Profile.Choices().Clone()
	playersGames := a.Profile.GamesOf(s.Seats[0].Name)
	return task.Go(func() Standing {
		others := a.Profile.Library.Games().Where(func(e *library.Entry) bool {
			// A game that has only just begun may have got its file since.
			return e.Path != path && (path != "" || !e.InUse)
		})
		own, standing := playersGames(others), Standing{known: true}
		standing.best = [2][]library.Ranked{replay.Person: own.Records(s.Mode, replay.Person), replay.Robot: others.Records(s.Mode, replay.Robot)}
		standing.won, standing.lost = own.Wins(s.Opponent)
		if s.People {
			standing.won, standing.lost = others.Between(s.Seats[0].Name, s.Seats[1].Name, players.Key)
		}
		if best := standing.best[replay.Person]; len(best) > 0 && s.Mode.Goal().Lines > 0 {
			if r, err := replay.Open(best[0].Path); err == nil {
				standing.Splits = stats.Of(r)[0].Splits
			}
		}
		return standing
	})
}

// Note says what there is to beat.
func (s *Standing) Note() string {
	switch own := s.best[replay.Person]; {
	case !s.known:
		return ""
	case len(own) == 0:
		return "No best yet"
	default:
		return fmt.Sprintf("Your best: %s", own[0].Result)
	}
}

// BeatenBy reports whether a game that the player has to themselves has passed their best score.
func (s *Standing) BeatenBy(played *replay.Summary) bool {
	result, ranks := library.ResultOf(played, replay.Person)
	return ranks && !played.Assisted && len(s.best[replay.Person]) > 0 && result.Beats(s.best[replay.Person][0].Result)
}

// place returns the rank that a result takes, from 1.
func (s *Standing) place(result library.Result, who replay.Controller) int {
	place := 1
	for _, earlier := range s.best[who] {
		if !result.Beats(earlier.Result) {
			place++
		}
	}
	return place
}
