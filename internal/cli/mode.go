package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tetris/game"
	"tetris/internal/fileio/home"
	"tetris/internal/fileio/userfile"
	"tetris/internal/modefile"
	"tetris/internal/profile"
	"tetris/internal/store/disk"
	"tetris/internal/words"
)

type modeCommand struct {
	Mode *game.Mode `arg:"" optional:"" help:"${modes}."`
	format
}

// Help returns the examples that --help shows.
func (*modeCommand) Help() string {
	return "Without a mode, it lists them all. With one, it checks it, and prints all of its rules as a file that plays the same.\n\n" +
		examples("tetris mode", "tetris mode sprint > mine.toml", "tetris mode mine.toml")
}

type modeReport struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// File is the mode as TOML, if it was asked for.
	File string `json:"file,omitzero"`
}

// Run lists the modes, or prints one.
func (cmd *modeCommand) Run(c *console) error {
	if cmd.Mode != nil {
		file := modefile.Write(*cmd.Mode)
		return cmd.print(c, modeReport{cmd.Mode.String(), words.AboutMode(*cmd.Mode), file}, strings.TrimSuffix(file, "\n"))
	}
	saved, problems := savedModes()
	for _, problem := range problems {
		c.warn(problem)
	}
	for _, mode := range slices.Concat(game.Modes(), modefile.Shipped(), saved) {
		about := words.AboutMode(mode)
		if err := cmd.print(c, modeReport{Name: mode.String(), About: about}, fmt.Sprintf("%-12s %s", mode, about)); err != nil {
			return err
		}
	}
	return nil
}

func savedModes() (modes []game.Mode, problems []error) {
	if home.CheckRecordings() != nil {
		return nil, nil
	}
	return profile.Modes{Store: disk.Home()}.List()
}

// fileError marks an argument that names a file that cannot be used, which is no fault of the command line.
type fileError struct{ error }

// findMode reads what stands for a mode: a name, or the path of a file.
func findMode(word string) (game.Mode, error) {
	if !strings.EqualFold(filepath.Ext(word), modefile.Extension) {
		if mode, err := modefile.Named(word, nil); err == nil {
			return mode, nil
		}
		saved, problems := savedModes()
		mode, err := modefile.Named(word, saved)
		if err == nil {
			return mode, nil
		}
		if _, missing := os.Stat(word); missing != nil {
			if err = fmt.Errorf("%w, or a %s file", err, modefile.Extension); len(problems) > 0 {
				err = fmt.Errorf("%w; a saved mode cannot be read: %w", err, problems[0])
			}
			return mode, err
		}
	}
	file, err := userfile.Open(word)
	if err != nil {
		return game.Classic, fileError{err}
	}
	defer file.Close()
	mode, err := modefile.Read(file, filepath.Base(word))
	if err != nil {
		return mode, fileError{fmt.Errorf("%s: %w", word, err)}
	}
	return mode, nil
}
