package prompt

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tetris/internal/app"
	"tetris/internal/picture/canvas"
	"tetris/internal/profile/choices"
	"tetris/internal/text/clean"
)

const mostNames = 20

func tidyName(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

// AskName lets a player add a name, and then calls added with it.
func AskName(a *app.App, added func(name string)) {
	help := "Records, progress and puzzles go by name."
	if len(a.Profile.Choices().Names) == 0 {
		help = "Records, progress and puzzles go by name. The games so far belong to this first one."
	}
	Ask(a, Prompt{
		Title: "Add a name", Help: help, Verb: "Add", MostLetters: choices.MaxName,
		Check: func(name string) error {
			players := &a.Profile.Choices().Players
			if len(players.Listed()) >= mostNames {
				return fmt.Errorf("there is room for %d names: remove one first", mostNames)
			}
			return checkName(tidyName(name), players, players.Removed)
		},
		Do: func(name string) {
			a.Profile.Remember(func(c *choices.Choices) { c.Add(tidyName(name)) })
			added(a.Profile.Choices().Holder(tidyName(name)))
		},
	})
}

// AskNewName lets a player change a name.
func AskNewName(a *app.App, old string) {
	Ask(a, Prompt{
		Title: "Change the name", Help: "Your games, records and puzzles stay yours.", Text: old, Verb: "Change", MostLetters: choices.MaxName,
		Check: func(name string) error { return checkName(tidyName(name), &a.Profile.Choices().Players, []string{old}) },
		Do:    func(name string) { a.Profile.Remember(func(c *choices.Choices) { c.Rename(old, tidyName(name)) }) },
	})
}

// checkName refuses a name that anybody has or had, other than the people who are allowed.
func checkName(name string, players *choices.Players, allowed []string) error {
	switch holder := players.Holder(name); {
	case name == "":
		return errors.New("type a name")
	case holder == "" || slices.Contains(allowed, holder):
		return CheckDrawable(name)
	case strings.EqualFold(holder, name):
		return errors.New("somebody has that name already")
	default:
		return fmt.Errorf("that was the name of %s, whose older games still have it", holder)
	}
}

// CheckDrawable refuses a text that would be shown as empty boxes.
func CheckDrawable(text string) error {
	if !canvas.CanDraw(text) || clean.Line(text) != text {
		return errors.New("the game's fonts cannot draw that: use Latin, Greek or Cyrillic letters")
	}
	return nil
}
