package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// breaksSince lists apidiff's lines for what is incompatible with a release's files.
// It compares two files of its own, because it would take the module's name for the built program.
func breaksSince(ctx context.Context, release, work, apidiff string) ([]string, error) {
	before, now := filepath.Join(work, "before.api"), filepath.Join(work, "now.api")
	for dir, file := range map[string]string{release: before, ".": now} {
		if _, err := run(ctx, dir, apidiff, "-m", "-w", file, "tetris"); err != nil {
			return nil, err
		}
	}
	report, err := run(ctx, ".", apidiff, "-m", "-incompatible", before, now)
	return slices.Collect(strings.Lines(report)), err
}

// brokenName finds the name in such a line: "game" and "Setup.Alone" in "- ./game.Setup.Alone: removed".
var brokenName = regexp.MustCompile(`^- (?:package )?\S*?(\w+)(\.[\w.(*)]+)?[:,]`)

// unnamed refuses each break whose name the changelog does not have in backquotes, with its package.
func unnamed(breaks []string, changelog string) (err error) {
	for _, line := range breaks {
		name := line
		if found := brokenName.FindStringSubmatch(line); found != nil {
			name = found[1] + strings.NewReplacer("(", "", "*", "", ")", "").Replace(found[2])
		}
		if !strings.Contains(changelog, "`"+name+"`") {
			err = errors.Join(err, fmt.Errorf("the changelog does not name `%s` %s", name, strings.TrimSpace(line)))
		}
	}
	return err
}
