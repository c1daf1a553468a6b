// Package cli is the command line. Each command has a file with its flags, its
// examples and a Run method, and a field in commands. A command only reads
// flags and prints: the work is done in other packages.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"reflect"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"tetris/game"
	"tetris/internal/version"
	"tetris/robot"
)

// commands lists the commands in the order that --help shows them.
type commands struct {
	Version kong.VersionFlag `help:"Print the version and commit."`

	Title  titleCommand  `cmd:"" default:"1" hidden:""`
	Play   playCommand   `cmd:"" help:"Start a game at once."`
	Config configCommand `cmd:"" help:"Print the settings in force as TOML."`
	Replay replayCommand `cmd:"" help:"Watch the last game, one of the best, or a file."`
	List   listCommand   `cmd:"" help:"List the recorded games, newest first."`
	Verify verifyCommand `cmd:"" help:"Play recordings through and check them."`
	Review reviewCommand `cmd:"" help:"List the player's mistakes in a recording."`
	Export exportCommand `cmd:"" help:"Draw part of a recording as an animated GIF."`
	Sim    simCommand    `cmd:"" help:"Run scripted games, for tests and bug reports."`
	Bench  benchCommand  `cmd:"" help:"Let a robot play many games, and report its strength and speed."`
	Train  trainCommand  `cmd:"" help:"Tune a robot's weights."`
	Perft  perftCommand  `cmd:"" help:"Count the ways to place a queue."`
	TBP    tbpCommand    `cmd:"" name:"tbp" help:"Run the robot as a Tetris Bot Protocol bot."`
	Match  matchCommand  `cmd:"" help:"Play two bots against each other, or one alone."`
}

// Help returns the examples that --help shows.
func (*commands) Help() string {
	return examples(
		"tetris",
		"tetris play --mode sprint",
		"tetris replay best",
	)
}

// The exit statuses.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

// Run carries out a command line and returns the exit status.
func Run(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first Ctrl-C asks for the result so far; a second ends the program at once.
	context.AfterFunc(ctx, stop)

	c := &console{in: os.Stdin, out: os.Stdout, err: os.Stderr}
	parser := kong.Must(&commands{},
		kong.Name("tetris"),
		kong.Description("Tetris, with a robot that can take over and replays that teach."),
		kong.Vars{"version": fmt.Sprintf("tetris %s (commit %s)", version.Number, version.Commit())},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(c),
		flagType(game.ParseMode),
		flagType(robot.ParsePace),
	)
	parsed, err := parser.Parse(args)
	if wrong, ok := errors.AsType[*kong.ParseError](err); ok {
		parsed, err = wrong.Context, usageError{err}
	}
	if err == nil {
		err = parsed.Run()
	}
	return report(c, parsed, err)
}

// usageError marks a fault in the command line, as opposed to a failure of the work.
type usageError struct{ error }

// report prints a command's error, if any, and returns its exit status.
func report(c *console, parsed *kong.Context, err error) int {
	_, wrongUsage := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return succeeded
	case wrongUsage:
		name := "tetris"
		if command := parsed.Selected(); command != nil && !command.Hidden {
			name += " " + command.Name
		}
		c.warn(fmt.Errorf("%w (see %s --help)", err, name))
		return misused
	case errors.Is(err, context.Canceled):
		c.warn(errors.New("interrupted"))
	default:
		c.warn(err)
	}
	return failed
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
