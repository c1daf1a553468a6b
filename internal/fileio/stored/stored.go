// Package stored keeps a value that the game itself writes, as JSON with a
// version. Each write is atomic, and a file that cannot be read is never written over.
package stored

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"tetris/internal/fileio/safefile"
	"tetris/internal/fileio/userfile"
)

// MaxBytes is the size of the largest file that is read or written.
const MaxBytes = 8 << 20

// File is a value and the file that keeps it.
type File[T any] struct {
	// Value is as of the last Load or Update. Change it only through Update.
	Value T

	path    string
	version int
	// behind says that Value holds changes that the file lacks.
	behind bool
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Load reads a file of the given version or an earlier one. A missing file
// gives the zero value. So does a bad one, with an error that says why.
func Load[T any](path string, version int) (*File[T], error) {
	safefile.Tidy(path)
	f := &File[T]{path: path, version: version}
	value, _, err := f.read()
	f.Value = value
	return f, err
}

// Update changes the value and stores it. It starts from the file as it now
// is, so that two copies of the program keep each other's changes. After an
// error the change is still in Value, and the next Update stores it too.
func (f *File[T]) Update(change func(*T)) error {
	value, state, err := f.read()
	if state == found && !f.behind {
		f.Value = value
	}
	change(&f.Value)
	f.behind = true
	if state == untouchable {
		return err
	}
	if failure := f.write(); failure != nil {
		return failure
	}
	f.behind = false
	return err
}

// Behind reports whether Value holds a change that could not be stored.
func (f *File[T]) Behind() bool { return f.behind }

type state uint8

const (
	found state = iota
	missing
	untouchable
)

func (f *File[T]) read() (none T, _ state, _ error) {
	text, err := userfile.Read(f.path, MaxBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return none, missing, nil
	case err != nil:
		return none, untouchable, fmt.Errorf("cannot read %s: %w", f.path, errors.Unwrap(err))
	}
	// Unmarshal reads on past a field of the wrong type, so a newer file still gives its version.
	var content envelope[T]
	err = json.Unmarshal(text, &content)
	switch {
	case content.Version > f.version:
		return none, untouchable, fmt.Errorf("%s is from a newer version, and is left alone: update tetris to use it", f.path)
	case err == nil && content.Version > 0:
		return content.Data, found, nil
	}
	aside := f.path + time.Now().Format(".damaged-20060102-150405.000")
	if err := os.Rename(f.path, aside); err != nil {
		return none, untouchable, fmt.Errorf("%s is damaged, and is left alone: restore it or remove it", f.path)
	}
	return none, missing, fmt.Errorf("%s was damaged, and is kept as %s", filepath.Base(f.path), aside)
}

func (f *File[T]) write() error {
	text, err := json.MarshalIndent(envelope[T]{f.version, f.Value}, "", " ")
	if err != nil {
		return err
	}
	if len(text) >= MaxBytes {
		return fmt.Errorf("cannot write %s: it would be over the limit of %d MiB", f.path, MaxBytes>>20)
	}
	_ = os.MkdirAll(filepath.Dir(f.path), 0o755) // The write says what is wrong.
	return safefile.Write(f.path, append(text, '\n'))
}
