package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tetris/internal/fileio/plaintext"
	"tetris/internal/fileio/safefile"
)

const (
	maxSize = 256 << 10
	// maxProblems keeps a file of nonsense from flooding the screen.
	maxProblems = 8
)

// File is the settings in force, and where they are kept. Change the fields,
// then call Save.
type File struct {
	Settings
	path string
	// saved is what the file gave or was last given. After a reset it is nil,
	// so that every value is written and faulty ones are mended.
	saved    *Settings
	problems []error
}

// Load reads the file, which need not exist. Whatever it does not give has its default.
func Load(path string) *File {
	f := &File{Settings: Default(), path: path}
	text, err := readText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.problems = []error{fmt.Errorf("%w: the default settings apply", err)}
	}
	problems := f.read(text)
	for i, p := range problems {
		if i == maxProblems {
			f.problems = append(f.problems, fmt.Errorf("%s has %d more faulty lines: mend it, or delete it to start afresh", path, len(problems)-i))
			break
		}
		f.problems = append(f.problems, fmt.Errorf("%s line %d: %w", path, p.line, p.cause))
	}
	f.saved = new(f.Settings)
	return f
}

// Path returns where the settings are kept.
func (f *File) Path() string { return f.path }

// Problems lists what Load could not use, each as one line for the player.
func (f *File) Problems() []error { return f.problems }

// Reset puts every setting back to its default.
func (f *File) Reset() { f.Settings, f.saved = Default(), nil }

// Save writes the values that have changed, if any. It reads the file again
// first, so that what an editor or another copy of the game put there is kept.
func (f *File) Save() error {
	if f.saved != nil && *f.saved == f.Settings {
		return nil
	}
	text, err := readText(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = writeText(f.path, f.TOML())
	case err == nil:
		err = writeText(f.path, f.withChanges(text))
	}
	if err != nil {
		return fmt.Errorf("settings not saved, so they last until you quit: %w", err)
	}
	f.saved = new(f.Settings)
	return nil
}

func (f *File) withChanges(text string) string {
	crlf := strings.Contains(text, "\r\n")
	text = withPlainNewlines(text)
	var before []section
	if f.saved != nil {
		before = f.saved.sections()
	}
	for _, section := range f.sections() {
		for _, o := range section.options {
			if old := find(before, section.name, o.name); old == nil || old.format() != o.format() {
				text = rewrite(text, section, o)
			}
		}
	}
	if crlf {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(plaintext.NewReader(file), maxSize+1))
	switch text := string(data); {
	case err != nil:
		return "", err
	case len(text) > maxSize:
		return "", fmt.Errorf("%s is over %d KiB, too large for settings (move it away)", path, maxSize>>10)
	case strings.ContainsRune(text, 0):
		return "", fmt.Errorf("%s is not text (save it as UTF-8, or move it away)", path)
	default:
		return text, nil
	}
}

func writeText(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return safefile.Write(path, []byte(text))
}
