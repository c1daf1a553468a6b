package library

import (
	"errors"
	"os"
	"time"
)

// ErrInUse refuses a game that is being played.
var ErrInUse = errors.New("that game is being played in another window: close it there first")

// claim locks an open recording for one game alone. A disk without locks still
// takes recordings: a second writer is then found out by the file's content.
func claim(file *os.File) error {
	// A scan holds the lock for an instant, to see whether anyone else does.
	const tries, wait = 10, 10 * time.Millisecond
	for range tries {
		if !lockRefused(file, true) {
			return nil
		}
		time.Sleep(wait)
	}
	return ErrInUse
}

func inUse(path string) bool {
	file, err := openRegular(path, os.O_RDONLY)
	if err != nil {
		return false
	}
	defer file.Close()
	return lockRefused(file, false)
}

// openRegular refuses a pipe or a device, which could keep us waiting.
func openRegular(path string, flag int) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file")
	}
	return os.OpenFile(path, flag, 0)
}
