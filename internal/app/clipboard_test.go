package app_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tetris/internal/app"
	"tetris/internal/input"
)

func TestWhatIsCopiedCanBePasted(t *testing.T) {
	user, _ := start(t, t.TempDir())
	user.Copy("v115@vhAAgH", "Copied")
	user.Paste(func(text string) { user.Say("Pasted " + text) })
	user.Await("Pasted v115@vhAAgH")
	user.Expect("Copied")
}

// brokenClipboard fails once it is let go.
type brokenClipboard chan struct{}

func (c brokenClipboard) Read() (string, error) { return "", c.Write("") }

func (c brokenClipboard) Write(string) error {
	<-c
	return errors.New("install a tool")
}

func TestAPasteThatFailsSaysWhy(t *testing.T) {
	broken := make(brokenClipboard)
	close(broken)
	for want, clipboard := range map[string]app.Clipboard{
		"no text on the clipboard": &app.MemoryClipboard{},
		"more than 1.0 MiB":        &app.MemoryClipboard{Text: strings.Repeat("x", app.MaxPaste+1)},
		"Install a tool":           broken,
		"does not answer":          nil,
	} {
		synctest.Test(t, func(t *testing.T) {
			if clipboard == nil {
				hung := make(brokenClipboard)
				defer close(hung)
				clipboard = hung
			}
			user, _ := start(t, t.TempDir())
			user.Clipboard = clipboard
			user.Paste(func(text string) { t.Errorf("pasted %.20q", text) })
			user.Wait(1)
			time.Sleep(time.Minute)
			user.Wait(1)
			user.Expect(want)
		})
	}
}

func TestAPasteDoesNotReachASceneThatWasLeft(t *testing.T) {
	user, _ := start(t, t.TempDir())
	user.Copy("late", "First")
	user.Paste(func(string) { t.Error("the paste arrived") })
	user.Copy("", "Last")
	user.Give(input.Hold(input.KeyEnter))
	user.Await("Last")
}
