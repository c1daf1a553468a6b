package words

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"tetris/game"
	"tetris/internal/words/phrase"
	"tetris/piece"
)

// AboutMode says in a few sentences how a mode plays: its goal, and all in which it differs from the usual modern game.
func AboutMode(mode game.Mode) string {
	r, usual := mode.Rules(), game.Sprint.Rules()
	var sentences []string
	say := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	say(r.Seats > 1, "Play against a robot.")
	say(r.Goal.Lines > 0, fmt.Sprintf("Clear %s.", phrase.Count(r.Goal.Lines, "line")))
	say(r.Goal.Garbage > 0, fmt.Sprintf("Dig through %s of garbage.", phrase.Count(r.Goal.Garbage, "row")))
	say(r.Goal.Pieces > 0, fmt.Sprintf("Place %s.", phrase.Count(r.Goal.Pieces, "piece")))
	say(r.Goal.Time > 0, fmt.Sprintf("You have %s.", phrase.Clock(r.Goal.Time)))
	say(r.Seats == 1, rankedBy[r.Ranking])
	say(r.Endless, "You cannot lose: a full well starts afresh.")
	say(r.Refill, "The walls come back as you clear rows.")
	say(r.Garbage.Every > 0, fmt.Sprintf("Garbage rises every %s s, %s at a time.",
		humanize.FtoaWithDigits(float64(r.Garbage.Every)/float64(game.Second), 2), phrase.Count(r.Garbage.Rows, "row")))
	say(r.Speeds[0] == game.Instant, "Each piece lands at once, and must be slid into place.")
	say(r.Speeds[0] == 0, "Pieces do not fall.")
	say(r.MaxLevel > 1 && r.Speeds[r.MaxLevel-1] > r.Speeds[0], "It gets faster as you go.")
	say(r.System == piece.Classic, "Pieces turn as in Classic.")
	say(r.System == piece.Kickless, "There are no kicks.")
	say(r.Spins == game.AllSpins, "Every piece can spin.")
	say(r.Attack.ComboShare > 0, "Combos multiply the attack.")
	say(r.Attack.Chaining, "A long chain of back-to-backs attacks more.")
	say(r.Attack.SurgeAt > 0, "A chain of back-to-backs is released as a surge.")
	say(!r.Bag, "Pieces come at random.")
	say(r.Previews != usual.Previews, fmt.Sprintf("You see %s.", phrase.Count(r.Previews, "preview")))
	say(!r.Hold, "There is no hold.")
	say(r.Ranking == game.ByScore && r.Points != usual.Points || r.Ranking == game.ByAttack && r.Attack.Clears[0] != usual.Attack.Clears[0], "Clears are worth other amounts than usual.")
	return strings.Join(sentences, " ")
}

var rankedBy = map[game.Ranking]string{
	game.ByScore: "Score all you can.", game.ByTime: "The fastest run is the best.", game.ByLines: "Every line counts.",
	game.ByAttack: "Attack all you can.", game.BySurvival: "Last as long as you can.", game.ByCombo: "Make the longest combo that you can.",
}
