package window

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tetris/internal/input"
)

// layoutInterval is the ticks between looks at the layout, which the player
// can switch at any time without the window being told.
const layoutInterval = 3 * ebiten.DefaultTPS

type keyboard struct {
	keys   []key
	layout query[map[input.Button]string]
}

type key struct {
	code   ebiten.Key
	button input.Button
}

func newKeyboard() keyboard {
	// Ebitengine's names differ from ours only in these, and the two keys of a
	// modifier count as one.
	ours := strings.NewReplacer("Arrow", "", "Digit", "",
		"ShiftLeft", "Shift", "ShiftRight", "Shift", "ControlLeft", "Control", "ControlRight", "Control",
		"AltLeft", "Alt", "AltRight", "Alt", "MetaLeft", "Meta", "MetaRight", "Meta")
	var keys []key
	for code := range ebiten.KeyMax + 1 {
		if button, err := input.Keyboard.Parse(ours.Replace(code.String())); err == nil {
			keys = append(keys, key{code, button})
		}
	}
	readLayout := func() map[input.Button]string { return labelsOf(keys) }
	return keyboard{keys, query[map[input.Button]string]{ask: readLayout, interval: layoutInterval}}
}

func (k *keyboard) read(f *input.Frame) {
	for _, key := range k.keys {
		if inpututil.IsKeyJustPressed(key.code) {
			f.Pressed = append(f.Pressed, key.button)
		}
		// IsKeyPressed would count a tap that is already over as held.
		if inpututil.KeyPressDuration(key.code) > 0 {
			f.Held = append(f.Held, key.button)
		}
	}
	f.Labels = k.layout.tick()
}

func labelsOf(keys []key) map[input.Button]string {
	labels := map[input.Button]string{}
	for _, key := range keys {
		if strings.HasPrefix(string(key.button), "Numpad") {
			continue // The layout would call Numpad4 just "4".
		}
		if name := strings.TrimSpace(ebiten.KeyName(key.code)); name != "" {
			labels[key.button] = strings.ToUpper(name)
		}
	}
	return labels
}
