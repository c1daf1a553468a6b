package tbp

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func newBot(t *testing.T, command string) *Bot {
	t.Helper()
	b, err := NewBot(command, time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	// A busy machine must not turn another fault into a hang.
	b.timeouts = timeouts{greeting: time.Minute, answer: time.Minute, noMoves: time.Minute}
	t.Cleanup(b.Close)
	return b
}

// column asks a bot where to put a T, and returns the column of its centre.
func column(t *testing.T, b *Bot) int {
	t.Helper()
	moves, err := b.Moves(t.Context(), positionOf(t, "", "T"))
	if len(moves) != 1 || err != nil {
		t.Fatalf("got %+v, %v; want one move", moves, err)
	}
	return moveOf(moves[0]).Location.X
}

func TestQuirksAreForgiven(t *testing.T) {
	for _, quirk := range []string{"chatty", "early"} {
		if got := column(t, newBot(t, "fakebot "+quirk)); got != 4 {
			t.Errorf("%s: got column %d, want 4", quirk, got)
		}
	}
}

func TestABotMayHaveNoMoves(t *testing.T) {
	b := newBot(t, "fakebot resign")
	b.timeouts.noMoves = 5 * time.Millisecond
	if moves, err := b.Moves(t.Context(), positionOf(t, "", "T")); moves != nil || err != nil {
		t.Errorf("got %v, %v", moves, err)
	}
}

func TestEachFaultIsNamedAndTheBotStartsAfresh(t *testing.T) {
	for command, want := range map[string]string{
		"./no-such-bot":                  "cannot be started",
		"fakebot mute":                   `hung: no "info" message`,
		"fakebot refuse":                 "unsupported_rules",
		"fakebot crash":                  `crashed or quit (exit status 3), saying "out of cheese"`,
		"fakebot 'crash beside a child'": `crashed or quit (exit status 3), saying "out of cheese"`,
		"fakebot hang":                   `hung: no "suggestion" message`,
		"fakebot flood":                  "flooded",
		"fakebot 'endless line'":         "flooded",
		"fakebot garbled":                "cannot be read",
		"fakebot illegal":                "illegal move, T north at x=4, y=9",
	} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			b := newBot(t, command)
			switch command {
			case "fakebot mute":
				b.timeouts.greeting = 50 * time.Millisecond
			case "fakebot hang":
				b.timeouts.answer = 50 * time.Millisecond
			}
			for range 2 {
				if _, err := b.Moves(t.Context(), positionOf(t, "", "T")); err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v, want %q", err, want)
				}
			}
		})
	}
}

func TestAQuestionThatIsGivenUpLeavesNoStaleAnswer(t *testing.T) {
	b := newBot(t, "fakebot counting")
	first := column(t, b)
	b.requests <- request{positionOf(t, "", "T"), make(chan result, 1)}
	if third := column(t, b); first != 1 || third != 3 {
		t.Errorf("got the answers %d and %d, want 1 and 3", first, third)
	}
}

func TestAHungBotHoldsUpNeitherItsAskerNorClose(t *testing.T) {
	b := newBot(t, "fakebot hang")
	b.timeouts.answer = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := b.Moves(ctx, positionOf(t, "", "T")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	b.Close()
	if _, err := b.Moves(t.Context(), positionOf(t, "", "T")); err == nil {
		t.Error("a closed bot answered")
	}
}

func TestACommandIsSplitWithoutAShell(t *testing.T) {
	b := newBot(t, `"my bot" --say 'a b' $HOME;ls *`)
	if got, want := strings.Join(b.command, "|"), "my bot|--say|a b|$HOME;ls|*"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, bad := range []string{" ", `"my bot`} {
		if _, err := NewBot(bad, time.Millisecond); err == nil {
			t.Errorf("%q was taken for a command", bad)
		}
	}
}

func TestWindowsPathsKeepTheirBackslashesAndApostrophes(t *testing.T) {
	for command, want := range map[string]string{
		`C:\O'Neil\bot.exe --fast`:            `C:\O'Neil\bot.exe|--fast`,
		`"C:\My Bots\O'Neil.exe" --in="a b\"`: `C:\My Bots\O'Neil.exe|--in=a b\`,
		`'C:\O'Neil Jr\bot.exe' 'a b' ""`:     `C:\O'Neil Jr\bot.exe|a b|`,
		`\\host\James'\bot.exe`:               `\\host\James'\bot.exe`,
	} {
		if words, err := splitForWindows(command); strings.Join(words, "|") != want || err != nil {
			t.Errorf("%s: got %q, %v", command, words, err)
		}
	}
	if words, err := splitForWindows(`"C:\My Bots`); err == nil {
		t.Errorf("an open quote gave %q", words)
	}
}

func TestAProgramIsFoundByItsWholePathOrBesideOurs(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	if words, err := splitCommand(filepath.Base(self) + " tbp"); !slices.Equal(words, []string{self, "tbp"}) {
		t.Errorf("got %q, %v; want %s", words, err, self)
	}
	path := filepath.Join(t.TempDir(), "O'Neil's big bot.exe")
	if err := os.WriteFile(path, nil, 0o700); err != nil {
		t.Fatal(err)
	}
	if words, err := splitCommand(path); !slices.Equal(words, []string{path}) {
		t.Errorf("got %q, %v; want %s", words, err, path)
	}
}

func TestStandardErrorIsShownInCleanWholeLines(t *testing.T) {
	var got []string
	s := stderr{show: func(line string) { got = append(got, line) }}
	for _, part := range []string{"  o", "ne\r\n\n\x1b[2Jtwo\n", strings.Repeat("x", maxStderrLine), "lost\nlast"} {
		fmt.Fprint(&s, part)
	}
	s.endLine()
	if want := []string{"  one", "?[2Jtwo", strings.Repeat("x", maxStderrLine), "last"}; !slices.Equal(got, want) {
		t.Errorf("got %.20q", got)
	}
}
