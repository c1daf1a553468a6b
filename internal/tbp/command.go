package tbp

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/kballard/go-shellquote"

	"tetris/internal/text/clean"
)

// splitCommand returns a program's name and its arguments.
func splitCommand(command string) ([]string, error) {
	// A path alone needs no quotes, which the user's shell has often taken off.
	if path, found := findProgram(command); found {
		return []string{path}, nil
	}
	split := shellquote.Split
	if runtime.GOOS == "windows" {
		split = splitForWindows
	}
	words, err := split(command)
	if err != nil {
		return nil, fmt.Errorf("the bot's command %q is cut short: close its quotes", clean.Word(command))
	}
	if len(words) == 0 {
		return nil, errors.New("the bot has no command: write it as in tbp:./my-bot")
	}
	if path, found := findProgram(words[0]); found {
		words[0] = path
	}
	return words, nil
}

// windowsWord is a word in single quotes, or else a run of plain letters and
// stretches in double quotes. Its last choice is a quote that is not closed.
var windowsWord = regexp.MustCompile(`'(.*?)'(?:\s|$)|(?:"[^"]*"|[^\s"])+|"`)

// splitForWindows takes backslashes and apostrophes as they stand in C:\O'Neil.
func splitForWindows(command string) (words []string, err error) {
	for _, match := range windowsWord.FindAllStringSubmatch(command, -1) {
		switch whole, quoted := match[0], match[1]; {
		case whole == `"`:
			return nil, shellquote.UnterminatedDoubleQuoteError
		case quoted != "":
			words = append(words, quoted)
		default:
			words = append(words, strings.ReplaceAll(whole, `"`, ""))
		}
	}
	return words, nil
}

// findProgram looks where the system's shell would, and then beside this
// program, so that "tetris" is found in an archive that was only unpacked.
func findProgram(name string) (path string, found bool) {
	path, err := exec.LookPath(name)
	if errors.Is(err, exec.ErrDot) && runtime.GOOS == "windows" {
		path, err = filepath.Abs(path)
	}
	if self, unknown := os.Executable(); err != nil && unknown == nil && filepath.Base(name) == name {
		path, err = exec.LookPath(filepath.Join(filepath.Dir(self), name))
	}
	return path, err == nil
}
