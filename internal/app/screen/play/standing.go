package play

import (
	"tetris/internal/replay"
	"tetris/internal/replay/library"
)

// standing is what the earlier games give this one to beat.
type standing struct {
	known bool
	// best is indexed by controller, and each is ranked from the top.
	best [2][]library.Ranked
	// won and lost count the matches against this opponent.
	won, lost int
}

func standingIn(games library.Games, recorded *library.RecordedGame) standing {
	summary := recorded.Summary()
	earlier := games.Where(func(e *library.Entry) bool { return e.Path != recorded.Path() })
	s := standing{known: true}
	for _, who := range []replay.Controller{replay.Person, replay.Robot} {
		s.best[who] = earlier.Best(summary.Mode, who)
	}
	s.won, s.lost = earlier.Wins(summary.Opponent)
	return s
}

func (s *standing) note() string {
	switch own := s.best[replay.Person]; {
	case !s.known:
		return ""
	case len(own) == 0 || own[0].Result.Value == 0:
		return "No best yet"
	default:
		return "Your best: " + own[0].Result.String()
	}
}

// place returns the rank that a result takes, from 1.
func (s *standing) place(result library.Result, who replay.Controller) int {
	place := 1
	for _, earlier := range s.best[who] {
		if !result.Beats(earlier.Result) {
			place++
		}
	}
	return place
}
