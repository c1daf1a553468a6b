package input

import (
	"fmt"
	"slices"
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

func TestAKeyThatTwoSeatsShareIsAClash(t *testing.T) {
	shared, seats := DefaultConfig(), [2]Config{SeatConfig(0), SeatConfig(1)}
	if clashes := SeatClashes(&shared, &seats); clashes != nil {
		t.Fatalf("the usual keys clash: %v", clashes)
	}
	seats[1].Bindings.Rebind(HoldPiece, 1, "W")
	seats[1].Bindings.Rebind(Flip, 0, "M")
	var got []string
	for _, c := range SeatClashes(&shared, &seats) {
		got = append(got, c.Sentence(string(c.Key)))
	}
	if want := []string{
		"W is both Hard drop on the left and Hold on the right. Change one of them.", "M is both Flip on the right and Mute. Change one of them.",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
