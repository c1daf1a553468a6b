package history

import (
	"strings"
	"testing"

	"tetris/game"
	"tetris/internal/progress"
)

func TestAnAxisNeverRepeatsALabel(t *testing.T) {
	for _, c := range []struct {
		measure   progress.Measure
		mode      game.Mode
		low, high float64
		want      string
	}{
		{progress.Result, game.Classic, 0, 1, "0 1"},
		{progress.Result, game.Classic, 0, 0, "0 1"},
		{progress.Result, game.Classic, 214, 360, "200 250 300 350 400"},
		{progress.Speed, game.Classic, 1.001, 1.018, "1.00 1.01 1.02"},
		{progress.Result, game.Sprint, 2400, 2700, "0:40.00 0:41.00 0:42.00 0:43.00 0:44.00 0:45.00"},
	} {
		var labels []string
		for _, value := range c.measure.Axis(c.mode, c.low, c.high) {
			labels = append(labels, write(c.measure, c.mode, value))
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("from %v to %v: %s, want %s", c.low, c.high, got, c.want)
		}
	}
}
