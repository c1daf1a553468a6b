package play

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/text/phrase"
)

// rankWords are the sentences about a result, for one of the two rankings.
type rankWords struct{ unranked, stoppedShort, first, newBest, placed string }

var rankingWords = [...]rankWords{
	replay.Person: {
		unranked:     "Unranked: %s  ·  your best is %s",
		stoppedShort: "Not ranked  ·  your best is %s",
		first:        "Your first result, and the one to beat",
		newBest:      "New best!  %s on your %s",
		placed:       "%s place  ·  %s from your best of %s",
	},
	replay.Robot: {
		unranked:     "Unranked: %s  ·  the robot's best is %s",
		stoppedShort: "Not ranked  ·  the robot's best is %s",
		first:        "The robot's first result, and the one to beat",
		newBest:      "New best!  %s on the robot's %s",
		placed:       "%s place  ·  %s from the robot's best of %s",
	},
}

// remark compares a game that has ended with those before it.
func (s *standing) remark(played *replay.Summary) (words string, isBest bool) {
	who := replay.Person
	if played.Assisted {
		who = replay.Robot
	}
	isMatch, best := played.Opponent != "", s.best[who]
	switch reason := played.Unranked(); {
	case reason != "" && len(best) > 0 && !isMatch:
		return fmt.Sprintf(rankingWords[who].unranked, reason, best[0].Result), false
	case reason != "":
		return fmt.Sprintf("Unranked: %s", reason), false
	case !s.known:
		return "", false
	case isMatch:
		return s.matchRemark(played), false
	}
	words, isBest = s.resultRemark(played, who)
	if own, ranks := library.ResultOf(played, replay.Person); ranks && played.Assisted {
		words = fmt.Sprintf("%s  ·  your own %s ranks %s", words, own, humanize.Ordinal(s.place(own, replay.Person)))
	}
	return words, isBest
}

func (s *standing) matchRemark(played *replay.Summary) string {
	if played.Assisted {
		return "A match that the robot played in is not counted in your record"
	}
	won, lost := library.Games{{Summary: *played, Playable: true}}.Wins(played.Opponent)
	return fmt.Sprintf("In all, you have won %d and lost %d against %s", s.won+won, s.lost+lost, phrase.Opponent(played.Opponent))
}

func (s *standing) resultRemark(played *replay.Summary, who replay.Controller) (words string, isBest bool) {
	result, ranks := library.ResultOf(played, who)
	say := &rankingWords[who]
	if len(s.best[who]) == 0 {
		switch {
		case !ranks:
			return "Not ranked: the game stopped short", false
		case result.Value == 0:
			return "Fill a whole row to clear it and score", false
		default:
			return say.first, true
		}
	}
	switch best := s.best[who][0].Result; {
	case !ranks:
		return fmt.Sprintf(say.stoppedShort, best), false
	case result.Beats(best):
		return fmt.Sprintf(say.newBest, result.Since(best), best), true
	default:
		return fmt.Sprintf(say.placed, humanize.Ordinal(s.place(result, who)), result.Since(best), best), false
	}
}
