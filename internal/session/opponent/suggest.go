package opponent

import (
	"math"
	"slices"

	"tetris/game"
	"tetris/internal/library"
	"tetris/robot"
)

// recentMatches is how many of a player's latest matches say how they play now.
const recentMatches = 8

// Form is how a player has lately done against the opponents.
type Form struct {
	// Matches counts those that the rest is worked out from.
	Matches                          int
	PiecesPerSecond, AttackPerMinute float64
	// Even is the index, among robot.Opponents, of the one that would give an even match.
	Even int
}

// FormIn takes a player's games of one mode, newest first. A win counts as the rung above
// its opponent and a loss as the rung below, and the newer the match, the more.
func FormIn(games library.Games) (f Form) {
	const fading = 0.7
	var (
		totals       game.Stats
		rungs, total float64
	)
	names := robot.Opponents()
	for i := 0; i < len(games) && f.Matches < recentMatches; i++ {
		rung := slices.Index(names, games[i].Opponent())
		won, lost := games[i : i+1].Wins(games[i].Opponent())
		if rung < 0 || won+lost == 0 {
			continue
		}
		weight, s := math.Pow(fading, float64(f.Matches)), games[i].Stats
		rungs, total, f.Matches = rungs+weight*float64(rung+won-lost), total+weight, f.Matches+1
		totals.Pieces, totals.Attack, totals.Ticks = totals.Pieces+s.Pieces, totals.Attack+s.Attack, totals.Ticks+s.Ticks
	}
	if f.Matches > 0 {
		seconds := float64(max(totals.Ticks, game.Second)) / float64(game.Second)
		f.PiecesPerSecond, f.AttackPerMinute = float64(totals.Pieces)/seconds, 60*float64(totals.Attack)/seconds
		f.Even = max(0, min(int(math.Round(rungs/total)), len(names)-1))
	}
	return f
}
