package stats

import (
	"fmt"

	"tetris/game"
)

// Clock writes a time to the second, as 4:12 or 1:04:12.
func Clock(t game.Ticks) string {
	seconds := t / game.Second
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Stopwatch writes a time to the hundredth, as 1:02.35.
func Stopwatch(t game.Ticks) string {
	return fmt.Sprintf("%s.%02d", Clock(t), t%game.Second*100/game.Second)
}
