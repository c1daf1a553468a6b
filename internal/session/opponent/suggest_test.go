package opponent

import (
	"strings"
	"testing"

	"tetris/game"
	"tetris/internal/library"
	"tetris/internal/replay"
	"tetris/robot"
)

func TestTheSuggestedRungFollowsTheLastMatches(t *testing.T) {
	// Each word is a match, the newest first: an opponent, and + for a win.
	for matches, want := range map[string]string{
		"": "novice", "casual+": "steady", "casual-": "learner", "casual+ casual- casual+ casual-": "casual",
		"master+": "master", "novice-": "novice", "skilled- casual+": "steady", "tbp:bot+": "novice",
	} {
		var games library.Games
		for word := range strings.FieldsSeq(matches) {
			s := replay.Summary{Mode: game.Versus, Seats: []replay.SeatSummary{{}, {Bot: word[:len(word)-1]}}, Places: game.Places{2, 1}, Stats: game.Stats{Pieces: 90, Attack: 20, Ticks: 60 * game.Second}}
			if strings.HasSuffix(word, "+") {
				s.Places = game.Places{1, 2}
			}
			games = append(games, library.Entry{Summary: s})
		}
		f := FormIn(games)
		if got := robot.Opponents()[f.Even]; got != want || f.Matches > 0 && (f.PiecesPerSecond != 1.5 || f.AttackPerMinute != 20) {
			t.Errorf("after %q: %s, with %+v; want %s", matches, got, f, want)
		}
	}
}
