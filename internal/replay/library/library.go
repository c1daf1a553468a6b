// Package library is the library of recorded games: a folder of recordings, and
// the lists and rankings that follow from them.
//
// The recordings are the truth. The index in the cache folder only saves
// playing them through again, and is rebuilt when it is missing or damaged.
// Several copies of the program can share a library: a game in play holds a
// lock that the system frees when its process ends, however it ends.
package library

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// The folders, beside the recordings, of files that share a recording's name.
const (
	favouritesFolder = "favourites"
	locksFolder      = ".locks"
	markExtension    = ".mark"
)

// ErrInUse refuses a game that is being played.
var ErrInUse = errors.New("that game is being played in another window: close it there first")

// Library is a folder of recordings. It is safe for concurrent use.
type Library struct {
	dir, index string
}

// Open returns the library in dir, whose index lives in cacheDir. Neither
// folder need exist; they are made when there is something to write.
func Open(dir, cacheDir string) *Library {
	return &Library{dir: dir, index: filepath.Join(cacheDir, "library.index")}
}

// Dir returns the folder of the recordings.
func (l *Library) Dir() string { return l.dir }

// beside returns the path of a recording's namesake in one of the subfolders.
func (l *Library) beside(folder, path string) string {
	return filepath.Join(l.dir, folder, filepath.Base(path)+markExtension)
}

// SetFavourite keeps a game safe from deletion, or stops doing so.
func (l *Library) SetFavourite(path string, favourite bool) error {
	mark := l.beside(favouritesFolder, path)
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
		if _, statErr := os.Stat(l.beside(favouritesFolder, entry.Path)); statErr == nil {
			continue
		}
		if failure := l.delete(entry.Path); failure == nil {
			deleted++
		} else if err == nil {
			err = failure
		}
	}
	return deleted, err
}

func (l *Library) delete(path string) error {
	// Deleting makes no lock of its own, so that it works on a full disk.
	if l.inUse(path) {
		return ErrInUse
	}
	return errors.Join(removeIfThere(path), removeIfThere(l.beside(locksFolder, path)))
}

// lock claims a recording for this game alone.
func (l *Library) lock(path string) (*flock.Flock, error) {
	lock := flock.New(l.beside(locksFolder, path))
	if err := os.MkdirAll(filepath.Dir(lock.Path()), 0o755); err != nil {
		return nil, err
	}
	// A scan holds the lock for an instant, to see whether anyone else does.
	const timeout = 100 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	switch _, err := lock.TryLockContext(ctx, timeout/10); {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, ErrInUse
	case err != nil:
		return nil, fmt.Errorf("lock %s: %w", lock.Path(), err)
	}
	return lock, nil
}

func (l *Library) inUse(path string) bool {
	lock := flock.New(l.beside(locksFolder, path), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	won, err := lock.TryRLock()
	return err == nil && !won
}

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
