// Package library is the library of recorded games: a folder of recordings, and
// the lists and rankings that follow from them.
//
// The recordings are the truth. The index in the cache folder only saves
// playing them through again, and is rebuilt when it is missing or damaged.
// Several copies of the program can share a library: a game in play holds a
// lock on its file, which the system frees when its process ends, however it ends.
package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// A favourite has an empty namesake in a folder beside the recordings.
const (
	favouritesFolder = "favourites"
	markExtension    = ".mark"
)

// Library is a folder of recordings. It is safe for concurrent use.
type Library struct {
	dir, index string

	// indexing guards closed, and is held while the index is written.
	indexing sync.Mutex
	closed   bool
}

// Open returns the library in dir, whose index lives in cacheDir. Neither
// folder need exist; they are made when there is something to write.
func Open(dir, cacheDir string) *Library {
	return &Library{dir: dir, index: filepath.Join(cacheDir, "library.index")}
}

// Close waits for the index if it is being written, and stops scans from writing
// it afterwards. So a program can end without waiting for a long scan.
func (l *Library) Close() {
	l.indexing.Lock()
	defer l.indexing.Unlock()
	l.closed = true
}

// Dir returns the folder of the recordings.
func (l *Library) Dir() string { return l.dir }

func (l *Library) favouriteMark(path string) string {
	return filepath.Join(l.dir, favouritesFolder, filepath.Base(path)+markExtension)
}

// SetFavourite keeps a game safe from deletion, or stops doing so.
func (l *Library) SetFavourite(path string, favourite bool) error {
	mark := l.favouriteMark(path)
	if !favourite {
		return removeIfThere(mark)
	}
	if err := os.MkdirAll(filepath.Dir(mark), 0o755); err != nil {
		return err
	}
	return os.WriteFile(mark, nil, 0o644)
}

// Delete removes games for good, but never a favourite or one that is being
// played. It returns how many went, and the first failure.
func (l *Library) Delete(games Games) (deleted int, err error) {
	for _, entry := range games {
		// Another window may have made it a favourite since the list was read.
		if _, statErr := os.Stat(l.favouriteMark(entry.Path)); statErr == nil {
			continue
		}
		if failure := remove(entry.Path); failure == nil {
			deleted++
		} else if err == nil {
			err = failure
		}
	}
	return deleted, err
}

func remove(path string) error {
	if inUse(path) {
		return ErrInUse
	}
	return removeIfThere(path)
}

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
