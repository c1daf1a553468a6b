package input

import "testing"

func TestTyping(t *testing.T) {
	c, text := newControls(), ""
	expect := func(f Frame, ticks int, want string) {
		t.Helper()
		for range ticks {
			c.Update(f)
			text = c.Edit(text, 5)
		}
		if text != want {
			t.Errorf("%+v left %q, want %q", f, text, want)
		}
	}
	expect(Type("Zoë"), 1, "Zoë")
	expect(Tap(KeyBackspace), 1, "Zo")
	expect(Type("ë Ray"), 1, "Zoë R")
	expect(Hold(KeyBackspace), 20, "Zoë ")
	expect(Hold(KeyBackspace), 5, "Zo")
	expect(Hold(KeyBackspace), 60, "")

	c.Update(Type("q"))
	c.Swallow()
	if text := c.Edit("", 5); text != "" {
		t.Errorf("the key that opened the field typed %q", text)
	}
}

func TestTheKeysOfATextFieldGiveNoCommands(t *testing.T) {
	c := newControls()
	c.Update(Frame{})
	c.Edit("", 5)
	c.Update(Hold("M", KeySpace, KeyBackspace, "7", "ShiftLeft", KeyEscape))
	_, digit := c.Digit()
	if c.Pressed(Mute) || c.Pressed(Confirm) || c.Pressed(Delete) || c.Pressed(HoldPiece) || c.TakesOver() || digit {
		t.Error("a key that writes gave a command")
	}
	if !c.Pressed(Back) {
		t.Error("Escape does not leave the field")
	}
	c.Update(Tap("M"))
	if !c.Pressed(Mute) {
		t.Error("the keys stayed with a field that is gone")
	}
}
