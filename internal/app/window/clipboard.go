package window

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"

	"tetris/internal/app"
)

var errNoClipboard = errors.New("to copy and paste, install xclip, xsel or wl-clipboard and start the game again")

// systemClipboard is the desktop's clipboard.
type systemClipboard struct{}

func (systemClipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	text, err := clipboard.ReadAll()
	if err != nil { // That is how Windows and the Linux tools say that it holds no text.
		return "", app.ErrNothingToPaste
	}
	return text, nil
}

func (systemClipboard) Write(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("cannot copy to the clipboard: %w", err)
	}
	return nil
}
