package input

import (
	"slices"
	"strings"
	"testing"
)

func newControls() *Controls { return NewControls(new(DefaultConfig())) }

func TestMenusRepeatAfterAPause(t *testing.T) {
	c := newControls()
	var ticks []int
	for tick := range 30 {
		c.Update(Hold(StickDown))
		if c.Repeated(Down) {
			ticks = append(ticks, tick)
		}
	}
	if want := []int{0, 20, 24, 28}; !slices.Equal(ticks, want) {
		t.Errorf("repeated at ticks %v, want %v", ticks, want)
	}
}

func TestADoubleClickDoesNotActOnTheNextScreen(t *testing.T) {
	for _, second := range []struct {
		x      float64
		after  int
		counts bool
	}{{101, 6, false}, {200, 6, true}, {100, 30, true}} {
		c := newControls()
		c.Update(Frame{Mouse: Mouse{X: 100, Released: true}})
		c.Swallow()
		for range second.after {
			c.Update(Frame{Mouse: Mouse{X: 100}})
		}
		c.Update(Frame{Mouse: Mouse{X: second.x, Pressed: true}})
		if c.Mouse().Pressed != second.counts {
			t.Errorf("%+v: the click counts: %v", second, c.Mouse().Pressed)
		}
	}
}

func TestShiftTurnsTabRound(t *testing.T) {
	c := newControls()
	c.Update(Tap(KeyTab))
	if !c.Pressed(NextControl) || c.Pressed(PreviousControl) {
		t.Error("Tab does not go on")
	}
	c.Update(Hold(KeyShift, KeyTab))
	if c.Pressed(NextControl) || !c.Pressed(PreviousControl) {
		t.Error("Shift and Tab do not go back")
	}
}

func TestACapturedPressDoesNothingElse(t *testing.T) {
	c := newControls()
	c.Capture(true)
	c.Update(Hold("M"))
	if b, ok := c.Captured(); b != "M" || !ok || c.Pressed(Mute) {
		t.Errorf("captured %q, and mute is %v", b, c.Pressed(Mute))
	}
	c.Update(Tap("M"))
	if !c.Pressed(Mute) {
		t.Error("the capture did not end")
	}
}

func TestWhatTakesAGameBackFromTheRobot(t *testing.T) {
	want := []Button{"A", KeyLeft, KeyRight, KeyUp, KeyDown, KeySpace}
	got := slices.DeleteFunc(Keyboard.Buttons(), func(b Button) bool {
		c := newControls()
		c.Update(Tap(b))
		return !c.TakesOver()
	})
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLabelsFollowTheLayoutAndTheDevice(t *testing.T) {
	c := newControls()
	c.Update(Frame{Labels: map[Button]string{"A": "Q"}})
	if c.Label(Autoplay) != "Q" {
		t.Errorf("on a French keyboard autoplay is %q", c.Label(Autoplay))
	}
	c.Update(Tap(PadStart))
	if c.Label(Autoplay) != "(Y)" || c.Label(Mute) != "M" {
		t.Errorf("on a gamepad autoplay is %q and mute %q", c.Label(Autoplay), c.Label(Mute))
	}
}

func TestOnlyRebindingMakesAClash(t *testing.T) {
	b := DefaultConfig().Bindings
	for _, cmd := range Bindable() {
		for _, button := range slices.Concat(b.of(Keyboard, cmd), b.of(Gamepad, cmd)) {
			if other, clashes := b.Clash(cmd, button); clashes {
				t.Errorf("%s is both %s and %s", button, cmd.Title(), other.Title())
			}
		}
	}
	if other, _ := b.Clash(HoldPiece, "A"); other != Autoplay {
		t.Errorf("A for hold clashes with %s", other.Title())
	}
	if other, _ := b.Clash(Mute, KeyEnter); other != Confirm {
		t.Errorf("Enter for mute clashes with %s", other.Title())
	}
}

func TestButtonsAreKnownByNameOrLabelInAnyCase(t *testing.T) {
	for _, d := range []Device{Keyboard, Gamepad} {
		for _, b := range d.Buttons() {
			for _, name := range []string{strings.ToLower(string(b)), strings.ToUpper(b.Label())} {
				if got, err := d.Parse(name); got != b || got.Device() != d {
					t.Errorf("%q gives %q, %v", name, got, err)
				}
			}
		}
	}
}

func TestTheTwoKeysOfAModifier(t *testing.T) {
	for both, pair := range sides {
		config := DefaultConfig()
		keys := &config.Bindings[Keyboard]
		keys[HoldPiece] = Binding{both}
		c := NewControls(&config)
		for _, side := range pair {
			c.Update(Tap(side))
			if parsed, _ := Keyboard.Parse(string(side)); parsed != side || !c.Pressed(HoldPiece) {
				t.Errorf("%s is read as %q; it is %s too: %v", side, parsed, both, c.Pressed(HoldPiece))
			}
		}
		if other, _ := config.Bindings.Clash(Flip, pair[0]); other != HoldPiece {
			t.Errorf("%s does not clash with %s", pair[0], both)
		}

		config.Bindings.Rebind(Flip, 0, pair[0])
		c.Update(Tap(pair[0]))
		if keys[HoldPiece] != (Binding{pair[1]}) || !c.Pressed(Flip) || c.Pressed(HoldPiece) {
			t.Errorf("taking %s left Hold on %q and Flip on %q", pair[0], keys[HoldPiece], keys[Flip])
		}
	}
}

func TestAKeyWithAJobUnderAutoplayDoesNotTakeOver(t *testing.T) {
	for _, key := range []Button{KeyUp, KeyDown, KeyLeft, KeyRight, KeySpace} {
		for _, cmd := range []Command{Flip, PaceUp, PaceDown, Hint, Pause, Restart, Help, FullScreen, Mute} {
			rebound, doubled := DefaultConfig(), DefaultConfig()
			rebound.Bindings.Rebind(cmd, 0, key)
			doubled.Bindings[Keyboard][cmd] = Binding{key}
			for _, config := range []*Config{&rebound, &doubled} {
				c := NewControls(config)
				c.Update(Tap(key))
				if !c.Pressed(cmd) || c.TakesOver() != (cmd == Flip) {
					t.Errorf("%s on %s: pressed %v, takes over %v", cmd.Title(), key, c.Pressed(cmd), c.TakesOver())
				}
			}
		}
	}
}
