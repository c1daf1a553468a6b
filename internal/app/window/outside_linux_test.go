package window

import (
	"errors"
	"os/exec"
	"strings"
	"testing"

	"tetris/internal/app"
)

func TestEveryUsableGamepadMappingCounts(t *testing.T) {
	const (
		pad   = "03000000341200007856000010010000,Sample Pad,a:b0,dpup:h0.1,+leftx:-a3~,"
		steam = pad + "back:,crc:9f21,hint:!SDL_X:=1,platform:Linux,\r"
	)
	if got, want := bindingsOnly(steam), pad+"platform:Linux"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if err := learnPadLayouts("# mine\n" + steam + "\n\n"); err != nil {
		t.Error(err)
	}
	if err := learnPadLayouts(steam + "\nnonsense\n" + steam); err == nil || !strings.Contains(err.Error(), "line 2 ") {
		t.Errorf("got %v", err)
	}
}

func TestAClipboardProgramThatFailsIsNotAnEmptyClipboard(t *testing.T) {
	saying := func(words string) error {
		_, err := exec.CommandContext(t.Context(), "sh", "-c", `echo "$0" >&2; exit 1`, words).Output()
		return pasteProblem(err)
	}
	if err := saying("Error: target STRING not available"); !errors.Is(err, app.ErrNothingToPaste) {
		t.Errorf("an empty clipboard gives %v", err)
	}
	if got := saying("Error: Can't open display").Error(); !strings.Contains(got, "Can't open display") || !strings.Contains(got, "xsel") {
		t.Errorf("a failure gives %q", got)
	}
}
