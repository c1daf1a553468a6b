// Command api checks the promise to programs that use the Go packages: the examples
// and the sample bots of each release still run, and the changelog names every other break.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	apidiff := flag.String("apidiff", "apidiff", "the apidiff program")
	flag.Parse()
	failed := false
	for _, release := range flag.Args() {
		if err := check(context.Background(), release, *apidiff); err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", release, err)
			failed = true
		}
	}
	if failed {
		os.Exit(1)
	}
}

func check(ctx context.Context, release, apidiff string) error {
	work, err := os.MkdirTemp("", "tetris-api")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	archive := filepath.Join(work, "release.tar")
	if _, err := run(ctx, ".", "git", "archive", "--prefix=release/", "-o", archive, release); err != nil {
		return err
	}
	if _, err := run(ctx, work, "tar", "-x", "-f", archive); err != nil {
		return err
	}
	old := filepath.Join(work, "release")
	programs, err := programsOf(old)
	if err != nil {
		return err
	}
	breaks, err := breaksSince(ctx, old, work, apidiff)
	if err != nil {
		return err
	}
	changelog, err := os.ReadFile(filepath.Join("docs", "changelog.md"))
	if err := errors.Join(err, unnamed(breaks, string(changelog)), runAll(ctx, programs, filepath.Join(work, "programs"))); err != nil {
		return err
	}
	fmt.Printf("%s: its %d examples and sample bots still run, and the changelog names all %d breaks.\n", release, len(programs), len(breaks))
	return nil
}

func run(ctx context.Context, dir, program string, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &complaints, append(os.Environ(), "GOFLAGS=-buildvcs=false")
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, &complaints)
	}
	return string(out), err
}
