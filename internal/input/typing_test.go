package input

import "testing"

func TestTyping(t *testing.T) {
	c, line := newControls(), Line{}
	expect := func(f Frame, ticks int, want string) {
		t.Helper()
		for range ticks {
			c.Update(f)
			c.Edit(&line, 5)
		}
		if line.Text != want {
			t.Errorf("%+v left %q, want %q", f, line.Text, want)
		}
	}
	expect(Type("Zoë"), 1, "Zoë")
	expect(Tap(KeyBackspace), 1, "Zo")
	expect(Type("ë Ray"), 1, "Zoë R")
	expect(Hold(KeyBackspace), 20, "Zoë ")
	expect(Hold(KeyBackspace), 5, "Zo")
	expect(Tap(KeyLeft), 1, "Zo")
	expect(Type("e"), 1, "Zeo")
	expect(Tap("Home"), 1, "Zeo")
	expect(Tap("Delete"), 1, "eo")
	expect(Type("L"), 1, "Leo")
	expect(Tap("End"), 1, "Leo")
	expect(Hold(KeyBackspace), 60, "")
	c.Update(Type("q"))
	c.Swallow()
	if c.Edit(&line, 5); line.Text != "" {
		t.Errorf("the key that opened the field typed %q", line.Text)
	}
}

func TestTheKeysOfATextFieldGiveNoCommands(t *testing.T) {
	c := newControls()
	c.Update(Frame{})
	c.Edit(&Line{}, 5)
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
