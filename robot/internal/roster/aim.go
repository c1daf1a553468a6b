package roster

import (
	"tetris/board"
	"tetris/game"
)

// Aim is what a robot plays for.
type Aim uint8

// The aims.
const (
	ForPoints Aim = iota
	ForSpeed
	ForDigging
	ForAttack
	ForSurvival
	ForCombo
)

// AimOf works out what it takes to do well by some rules.
func AimOf(rules *game.Rules) Aim {
	switch {
	case rules.Goal.Garbage > 0:
		return ForDigging
	case rules.Ranking == game.ByTime, rules.Ranking == game.ByLines && rules.Goal.Time > 0, rules.Seats > 1 && rules.Goal.Lines > 0:
		return ForSpeed
	case rules.Ranking == game.ByAttack:
		return ForAttack
	case rules.Ranking == game.ByCombo:
		return ForCombo
	case rules.Ranking == game.ByScore:
		return ForPoints
	default:
		return ForSurvival
	}
}

// paysForTetrises reports whether four rows at once score more than they do in any smaller clears.
func paysForTetrises(rules *game.Rules) bool {
	p := rules.Points.Clears[board.NoSpin]
	return p[4] > max(4*p[1], 2*p[2], p[3]+p[1])
}

// suitsDeepNetworks reports whether the rules give what those were trained with. They
// build slots that take a spin to fill, and count on the right piece coming in time.
func suitsDeepNetworks(rules *game.Rules) bool {
	const fewestPreviews = 2
	return rules.System.HasKicks() && rules.Spins != game.NoSpins && !rules.Turned && rules.Hold && rules.Bag && rules.Previews >= fewestPreviews
}
