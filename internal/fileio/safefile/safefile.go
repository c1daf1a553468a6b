// Package safefile writes a file that the user named, so that a failed write
// leaves what was there before.
package safefile

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

const mode = 0o666

// Write replaces a file's content at one stroke. A link stays a link, and a
// pipe or a device is written to: a plain rename would put a file in their place.
func Write(path string, data []byte) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, mode)
	}
	// An empty file comes first, so that the new one takes the user's usual permissions from it.
	isNew := errors.Is(err, os.ErrNotExist)
	if isNew {
		if err := os.WriteFile(path, nil, mode); err != nil {
			return err
		}
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	if err = atomic.WriteFile(target, bytes.NewReader(data)); err != nil && isNew {
		_ = os.Remove(target) // Only tidying: err has the cause.
	}
	return err
}
