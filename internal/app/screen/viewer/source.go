package viewer

import (
	"errors"
	"fmt"
	"io/fs"

	"tetris/internal/replay"
)

// Source reads a recording. The viewer calls it beside the loop, since a long game takes a moment.
type Source func() (*replay.Recording, error)

// FromFile is the recording at a path.
func FromFile(path string) Source {
	return func() (*replay.Recording, error) { return replay.Open(path) }
}

// FromBytes is a recording in memory.
func FromBytes(data []byte) Source {
	return func() (*replay.Recording, error) { return replay.Parse(data) }
}

// FromDropped is the first recording among files that were dropped on the window.
func FromDropped(files fs.FS) Source {
	return func() (*replay.Recording, error) {
		entries, err := fs.ReadDir(files, ".")
		if err != nil {
			return nil, err
		}
		problem := errors.New("drop a recording here to watch it, not a folder")
		for _, entry := range entries {
			if entry.IsDir() {
				continue
			}
			r, err := read(files, entry.Name())
			if err == nil {
				return r, nil
			}
			problem = fmt.Errorf("cannot open %s: %w", entry.Name(), err)
		}
		return nil, problem
	}
}

func read(files fs.FS, name string) (*replay.Recording, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Read(file)
}
