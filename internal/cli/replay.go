package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tetris/internal/app"
	"tetris/internal/phrase"
	"tetris/internal/replay"
	"tetris/internal/scene/viewer"
	"tetris/internal/store"
	"tetris/internal/window"
)

type replayCommand struct {
	Game string `arg:"" default:"last" help:"last; best, 2 or 3 for a place among the Classic scores; or a file."`
}

// Help returns the examples that --help shows.
func (*replayCommand) Help() string {
	return "The scores are your own, or the robot's if you have none.\n\n" +
		examples("tetris replay", "tetris replay best", "tetris replay game.replay")
}

// Run opens the viewer.
func (cmd *replayCommand) Run(ctx context.Context, c *console) error {
	return openWindow(ctx, c, func(a *app.App) (app.Scene, error) {
		path, err := findGame(a.Library, cmd.Game)
		if err != nil {
			return nil, cmp.Or(window.Check(), err)
		}
		r, err := replay.Open(path)
		if err != nil {
			return nil, err
		}
		return viewer.New(a, func() (*replay.Recording, error) { return r, nil }), nil
	})
}

// findGame returns the file that a word stands for, or else the word as a path.
func findGame(library *store.Library, word string) (string, error) {
	if strings.EqualFold(word, "last") {
		last, ok := library.Games().Last()
		if !ok {
			return "", errors.New("no game has been recorded yet: play one, or name a file")
		}
		return last.Path, nil
	}
	place := slices.Index([]string{"best", "2", "3"}, strings.ToLower(word))
	if word == "1" {
		place = 0
	}
	if place < 0 {
		return word, nil
	}
	top := library.Games().Top()
	if place >= len(top) {
		return "", fmt.Errorf("the Classic ranking has %s: play more, or name a file from `tetris list`", phrase.Count(len(top), "game"))
	}
	return top[place].Path, nil
}
