package results

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/dustin/go-humanize"

	"tetris/game"
	"tetris/internal/picture/theme"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/text/phrase"
)

// rankWords are the sentences about a result, for one of the two rankings.
type rankWords struct{ unranked, stoppedShort, first, newBest, placed string }

var rankingWords = [...]rankWords{
	replay.Person: {
		unranked:     "Unranked: %s. Your best is %s.",
		stoppedShort: "Not ranked, as the game stopped short. Your best is %s.",
		first:        "This is your first result, and the one to beat.",
		newBest:      "It beats your old best of %s by %s.",
		placed:       "This is your %s best. Your best is %s.",
	},
	replay.Robot: {
		unranked:     "Unranked: %s. The robot's best is %s.",
		stoppedShort: "Not ranked, as the game stopped short. The robot's best is %s.",
		first:        "This is the first result with the robot.",
		newBest:      "It beats the robot's old best of %s by %s.",
		placed:       "This ranks %s of the games with the robot. Their best is %s.",
	},
}

// remark compares a game that has ended with those before it.
func (s *Standing) remark(played *replay.Summary) (words string, isBest bool) {
	who := replay.Person
	if played.Assisted {
		who = replay.Robot
	}
	isMatch, best := played.Wells > 1, s.best[who]
	switch reason := played.Unranked(); {
	case reason != "" && len(best) > 0 && !isMatch:
		return fmt.Sprintf(rankingWords[who].unranked, reason, best[0].Result), false
	case reason != "":
		return fmt.Sprintf("Unranked: %s.", reason), false
	case !s.known:
		return "", false
	case isMatch:
		return s.matchRemark(played), false
	}
	words, isBest = s.resultRemark(played, who)
	if own, ranks := library.ResultOf(played, replay.Person); ranks && played.Assisted {
		words = fmt.Sprintf("You scored %s before the robot joined, which ranks %s of your own games.\n%s", own, humanize.Ordinal(s.place(own, replay.Person)), words)
	}
	return words, isBest
}

func (s *Standing) matchRemark(played *replay.Summary) string {
	if played.People {
		won, lost := library.Games{{Summary: *played}}.Between(played.Seats[0].Name, played.Seats[1].Name, func(name string) string { return name })
		return fmt.Sprintf("In all, %s has won %d and %s %d", played.Title(0), s.won+won, played.Title(1), s.lost+lost)
	}
	if played.Assisted {
		return "A game that the robot played in is not counted in your record"
	}
	won, lost := library.Games{{Summary: *played, Playable: true}}.Wins(played.Opponent)
	return fmt.Sprintf("In all, you have won %d and lost %d against %s", s.won+won, s.lost+lost, phrase.Opponent(played.Opponent))
}

func (s *Standing) resultRemark(played *replay.Summary, who replay.Controller) (words string, isBest bool) {
	result, ranks := library.ResultOf(played, who)
	say := &rankingWords[who]
	if len(s.best[who]) == 0 {
		switch {
		case !ranks:
			return "Not ranked, as the game stopped short.", false
		case result.Value == 0:
			return "Fill a whole row to clear it and score.", false
		default:
			return say.first, false
		}
	}
	switch best := s.best[who][0].Result; {
	case !ranks:
		return fmt.Sprintf(say.stoppedShort, best), false
	case result.Beats(best):
		return fmt.Sprintf(say.newBest, best, result.Margin(best)), true
	default:
		return fmt.Sprintf(say.placed, humanize.Ordinal(s.place(result, who)), best), false
	}
}

// Verdict says how a game ended, with the colour for that.
func Verdict(s *replay.Summary, p theme.Palette) (string, color.NRGBA) {
	winner, decided := s.Winner()
	byRobot := s.Seats[winner].RobotPieces == s.Seats[winner].Pieces && s.Seats[winner].Assisted
	switch robots := s.Seats[0].Bot != "" && s.RobotPieces == s.Stats.Pieces; {
	case decided && (s.People || robots):
		if byRobot {
			return fmt.Sprintf("%s wins", s.Title(winner)), p.Robot
		}
		return fmt.Sprintf("%s wins", s.Title(winner)), p.You
	case decided && winner == 1:
		return "Defeat", p.Danger
	case decided && s.Assisted:
		return "You and your robot win", p.Robot
	case decided:
		return "You win", p.You
	case s.Outcome == game.Playing:
		return "Game ended", p.Text
	case s.Wells > 1:
		return "A draw", p.Text
	case s.Outcome == game.ToppedOut:
		return "Game over", p.Danger
	case s.Mode.Goal().Time > 0:
		return "Time is up", p.Text
	default:
		return "Finished", p.Text
	}
}

// Series counts each seat's wins since the players sat down.
type Series struct {
	Wins [2]int
	// Goal is the wins that decide it, or zero if it goes on for ever.
	Goal int
}

// String gives the score.
func (s Series) String() string { return fmt.Sprintf("%d – %d", s.Wins[0], s.Wins[1]) }

// Caption says what the score is of.
func (s Series) Caption() string {
	if s.Goal > 0 {
		return fmt.Sprintf("FIRST TO %d", s.Goal)
	}
	return "WINS"
}

// Decided reports whether a seat has the wins that it needs.
func (s Series) Decided() bool { return s.Goal > 0 && slices.Max(s.Wins[:]) >= s.Goal }
