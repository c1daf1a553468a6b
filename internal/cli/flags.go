package cli

import (
	"cmp"
	"fmt"
	"io"
	"reflect"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"tetris/game"
	"tetris/internal/cli/version"
	"tetris/internal/fileio/userfile"
	"tetris/internal/text/names"
	"tetris/robot"
)

const maxThreads = 1024

// helpVars are what a flag's help may name as ${robots} and the like.
func helpVars() kong.Vars {
	var modes []string
	for _, mode := range game.Modes() {
		modes = append(modes, mode.String())
	}
	return kong.Vars{
		"version":   fmt.Sprintf("tetris %s (commit %s)", version.Number, version.Commit()),
		"modes":     strings.Join(modes, ", ") + ", another that 'tetris mode' lists, or a .toml file",
		"robots":    names.Alternatives(robot.Names()),
		"opponents": names.Alternatives(robot.Opponents()),
	}
}

// flagType lets flags and arguments have the type that parse returns.
func flagType[T any](parse func(string) (T, error)) kong.Option {
	return kong.TypeMapper(reflect.TypeFor[T](), kong.MapperFunc(func(d *kong.DecodeContext, target reflect.Value) error {
		var text string
		if err := d.Scan.PopValueInto("name", &text); err != nil {
			return err
		}
		value, err := parse(text)
		target.Set(reflect.ValueOf(value))
		return err
	}))
}

// examples lays out command lines for --help.
func examples(lines ...string) string {
	return "Examples:\n\n  " + strings.Join(lines, "\n  ")
}

// given returns a flag's value, or the usual one if the flag was left out.
func given[T any](flag *T, usual T) T { return *cmp.Or(flag, &usual) }

// within checks a flag, if it was given.
func within(name string, flag *int, low, high int) error {
	if flag != nil && (*flag < low || *flag > high) {
		return fmt.Errorf("%s is %d: it must be from %d to %d", name, *flag, low, high)
	}
	return nil
}

func checkThink(think time.Duration) error {
	if think <= 0 || think > 24*time.Hour {
		return fmt.Errorf("--think is %v: give a time above zero and up to 24h, such as 10ms", think)
	}
	return nil
}

// loadWeights carries out --weights. An empty path leaves the robot as it is.
func loadWeights(load func(io.Reader) error, path string) error {
	if path == "" {
		return nil
	}
	file, err := userfile.Open(path)
	if err != nil {
		return fmt.Errorf("%w: give --weights a file that `tetris train` wrote", err)
	}
	defer file.Close()
	if err := load(file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
