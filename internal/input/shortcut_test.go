package input

import "testing"

func TestShortcuts(t *testing.T) {
	german, russian := map[Button]string{"Z": "Y", "Y": "Z"}, map[Button]string{"Z": "Я", "C": "С"}
	french := map[Button]string{"W": "Z", "Z": "W"}
	for name, c := range map[string]struct {
		held   []Button
		key    Button
		labels map[Button]string
		want   Shortcut
	}{
		"a letter alone":           {nil, "C", nil, NoShortcut},
		"Ctrl-C":                   {[]Button{"ControlLeft"}, "C", nil, Copy},
		"Cmd-V":                    {[]Button{"MetaRight"}, "V", nil, Paste},
		"Ctrl-Shift-Z":             {[]Button{"ControlRight", "ShiftLeft"}, "Z", nil, Redo},
		"AltGr on Windows":         {[]Button{"ControlLeft", "AltRight"}, "V", nil, NoShortcut},
		"the German Z":             {[]Button{"ControlLeft"}, "Y", german, Undo},
		"the German Y":             {[]Button{"ControlLeft"}, "Z", german, Redo},
		"the French W":             {[]Button{"ControlLeft"}, "Z", french, NoShortcut},
		"the place of Z in Russia": {[]Button{"ControlLeft"}, "Z", russian, Undo},
	} {
		// The modifier may be let go in the tick in which the letter is tapped.
		for _, stillHeld := range [][]Button{c.held, nil} {
			controls := newControls()
			controls.Update(Hold(c.held...))
			controls.Update(Frame{Held: stillHeld, Pressed: []Button{c.key}, Labels: c.labels})
			got := controls.TakeShortcut()
			plays := controls.Pressed(HoldPiece) || controls.Pressed(Flip) || controls.Pressed(TurnLeft)
			if got != c.want || plays != (c.want == NoShortcut) {
				t.Errorf("%s gave shortcut %d, want %d; it also plays: %v", name, got, c.want, plays)
			}
		}
	}
}

func TestOnlyUndoAndRedoRepeat(t *testing.T) {
	for key, want := range map[Button]int{"Z": 4, "Y": 4, "V": 1} {
		c, count := newControls(), 0
		for range 30 {
			c.Update(Hold("ControlLeft", key))
			if c.TakeShortcut() != NoShortcut {
				count++
			}
		}
		if count != want {
			t.Errorf("Ctrl-%s held for half a second came %d times, want %d", key, count, want)
		}
	}
}

func TestCtrlCanStillBeBoundInAGame(t *testing.T) {
	r := newRig(t, marathon("T"))
	r.config.Bindings[Keyboard][TurnLeft] = Binding{"Control"}
	r.play(1, Hold("ControlLeft"))
	r.play(1, Hold("ControlLeft", "C"))
	r.expect("Ctrl, then C", "ccw hold")
}
