package input

import (
	"fmt"
	"testing"
)

func TestAGamepadThatComesBackGoesToTheSeatThatLostIt(t *testing.T) {
	s := NewSeating()
	for _, step := range []struct {
		plugged []PadID
		want    string
	}{{[]PadID{4}, "[4] []"}, {[]PadID{4, 5, 6}, "[4] [5]"}, {[]PadID{5}, "[] [5]"}, {[]PadID{5, 7}, "[7] [5]"}, {[]PadID{7}, "[7] []"}, {[]PadID{7, 8}, "[7] [8]"}} {
		s.Follow(step.plugged)
		if got := fmt.Sprint(s[0].Pads, s[1].Pads); got != step.want {
			t.Errorf("with %v the seats have %s, want %s", step.plugged, got, step.want)
		}
	}
}
