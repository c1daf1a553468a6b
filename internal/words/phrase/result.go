package phrase

import (
	"fmt"

	"tetris/game"
)

// Ranking names what a result measures.
func Ranking(by game.Ranking) string {
	switch by {
	case game.BySurvival:
		return "Time survived"
	case game.ByCombo:
		return "Best combo"
	default:
		return Capital(string(by))
	}
}

// Result writes a time or a number.
func Result(r game.Result) string {
	if r.Timed() {
		return Stopwatch(game.Ticks(r.Value))
	}
	return Number(r.Value)
}

// Amount is Result with its unit.
func Amount(r game.Result) string {
	switch r.By {
	case game.ByScore:
		return Count(r.Value, "point")
	case game.ByLines:
		return Count(r.Value, "line")
	case game.ByAttack:
		return fmt.Sprintf("%s attack", Number(r.Value))
	case game.ByCombo:
		return fmt.Sprintf("Combo of %s", Number(r.Value))
	default:
		return Result(r)
	}
}

// Margin writes how far two results are apart. That of two times is between the figures on show, which are cut to hundredths.
func Margin(a, b game.Result) string {
	low, high := min(a.Value, b.Value), max(a.Value, b.Value)
	if a.Timed() {
		return Gap(game.Ticks(low), game.Ticks(high))
	}
	return Number(high - low)
}
