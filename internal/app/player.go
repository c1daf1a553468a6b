package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"tetris/internal/picture/canvas"
	"tetris/internal/practice/puzzle"
	"tetris/internal/practice/record"
	"tetris/internal/replay"
	"tetris/internal/replay/library"
	"tetris/internal/replay/review"
	"tetris/internal/settings/choices"
	"tetris/internal/text/clean"
)

// Player returns the present player's name, or "" if nobody has given one.
func (a *App) Player() string { return a.Choices.Value.Player() }

// OwnGames returns a filter for the present player's games, which any goroutine may use.
func (a *App) OwnGames() func(library.Games) library.Games {
	players := a.Choices.Value.Players
	players.Names = slices.Clone(players.Names)
	return func(games library.Games) library.Games { return games.Of(players.Player(), players.Key) }
}

func (a *App) recordFile() record.File {
	if a.records.File == nil {
		var err error
		a.records, err = record.Load(a.Folder)
		a.Warn(err)
	}
	return a.records
}

// Record returns what the present player has done in puzzles and the drill.
func (a *App) Record() record.Player { return a.recordFile().Value[a.Choices.Value.Key(a.Player())] }

// ChangeRecord changes a player's record, and says so on screen if it cannot be stored.
func (a *App) ChangeRecord(name string, change func(*record.Player)) {
	said := a.recordFile().Behind()
	if err := a.recordFile().Change(a.Choices.Value.Key(name), change); !said {
		a.Warn(err)
	}
}

// KeepMistakes makes a puzzle of each reviewed mistake that has one clear answer, for whoever made it.
func (a *App) KeepMistakes(s *replay.Summary, report *review.Report) {
	for seat := range s.Wells {
		name := s.Seats[seat].Name
		mistakes := slices.DeleteFunc(slices.Clone(report.Seats[seat].Worst), func(m review.Mistake) bool { return !m.OnlyMove })
		if len(mistakes) == 0 || seat > 0 && name == "" {
			continue
		}
		a.ChangeRecord(name, func(p *record.Player) {
			for i := range mistakes {
				p.Mistakes.Add(puzzle.NewCard(mistakes[i].Game(), mistakes[i].Better.Line[0], mistakes[i].Reason, time.Now()))
			}
		})
	}
}

const mostNames = 20

// AskName lets a player add a name, and then calls added with it.
func (a *App) AskName(added func(name string)) {
	tidy := func(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }
	help := "Records, progress and puzzles go by name."
	if len(a.Choices.Value.Names) == 0 {
		help = "Records, progress and puzzles go by name. The games so far belong to this first one."
	}
	a.AskText(Prompt{
		Title: "Add a name", Help: help, Verb: "Add", MostLetters: choices.MaxName,
		Check: func(name string) error { return checkName(tidy(name), a.Choices.Value.Names) },
		Do: func(name string) {
			a.Remember(func(c *choices.Choices) { c.Names = append(c.Names, tidy(name)) })
			added(tidy(name))
		},
	})
}

func checkName(name string, taken []string) error {
	switch {
	case name == "":
		return errors.New("type a name")
	case len(taken) >= mostNames:
		return fmt.Errorf("there is room for %d names, and all are taken", mostNames)
	case slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(name, other) }):
		return errors.New("somebody has that name already")
	}
	return CheckDrawable(name)
}

// CheckDrawable refuses a text that would be shown as empty boxes.
func CheckDrawable(text string) error {
	if !canvas.CanDraw(text) || clean.Line(text) != text {
		return errors.New("the game's fonts cannot draw that: use Latin, Greek or Cyrillic letters")
	}
	return nil
}
