package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing/fstest"
)

// program is one that a release showed its users.
type program struct {
	name, source string
	// output is what it must print. One without any must only end well.
	output string
	// opensWindow says that it is only built, as go test does with an example that has no output.
	opensWindow bool
}

// programsOf finds a release's runnable examples, and the whole programs in its manual.
func programsOf(release string) (programs []program, err error) {
	files := os.DirFS(release)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "internal" {
			return cmp.Or(err, fs.SkipDir)
		}
		find := examplesIn
		if path.Ext(name) == ".md" {
			find = listingsIn
		} else if !strings.HasSuffix(name, "_test.go") {
			return nil
		}
		text, err := fs.ReadFile(files, name)
		found, findErr := find(name, string(text))
		programs = append(programs, found...)
		return cmp.Or(err, findErr)
	})
	if err == nil && len(programs) == 0 {
		err = errors.New("it has no example")
	}
	return programs, err
}

func examplesIn(name, text string) (programs []program, err error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, text, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	for _, example := range doc.Examples(file) {
		p := program{name: fmt.Sprintf("%s, Example%s", name, example.Name), output: example.Output, opensWindow: example.Output == ""}
		if example.Play == nil {
			return nil, fmt.Errorf("%s does not stand on its own", p.name)
		}
		var source strings.Builder
		if err := format.Node(&source, positions, example.Play); err != nil {
			return nil, err
		}
		p.source = source.String()
		programs = append(programs, p)
	}
	return programs, nil
}

var listing = regexp.MustCompile("(?s)```go\n([^\n]*\n)??(package main\n.*?)```")

func listingsIn(name, text string) (programs []program, _ error) {
	for _, found := range listing.FindAllStringSubmatch(text, -1) {
		programs = append(programs, program{name: name, source: found[2]})
	}
	return programs, nil
}

// runAll builds the programs in a module of their own that uses this checkout, and runs each.
func runAll(ctx context.Context, programs []program, dir string) error {
	checkout, err := os.Getwd()
	// Our own list of libraries stands in for "go mod tidy", which needs the network.
	module := fstest.MapFS{}
	for _, name := range []string{"go.mod", "go.sum"} {
		text, readErr := os.ReadFile(name)
		module[name], err = &fstest.MapFile{Data: text}, cmp.Or(err, readErr)
	}
	for i, p := range programs {
		module[fmt.Sprintf("p%d/main.go", i)] = &fstest.MapFile{Data: []byte(p.source)}
	}
	if err := cmp.Or(err, os.CopyFS(dir, module)); err != nil {
		return err
	}
	if _, err := run(ctx, dir, "go", "mod", "edit", "-module=programs", "-require=tetris@v0.0.0", "-replace=tetris="+checkout); err != nil {
		return err
	}
	for i, p := range programs {
		args := []string{"run", fmt.Sprintf("./p%d", i)}
		if p.opensWindow {
			args = []string{"build", "-o", os.DevNull, args[1]}
		}
		printed, failure := run(ctx, dir, "go", args...)
		if failure == nil && p.output != "" && strings.TrimSpace(printed) != strings.TrimSpace(p.output) {
			failure = fmt.Errorf("it prints %q, and printed %q", printed, p.output)
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", p.name, failure))
		}
	}
	return err
}
