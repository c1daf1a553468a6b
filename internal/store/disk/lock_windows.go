package disk

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lockRefused asks for a lock on the open file itself, whatever its name is by
// now, and reports whether another handle is in the way. Closing frees it.
func lockRefused(file *os.File, exclusive bool) bool {
	flags := uint32(windows.LOCKFILE_FAIL_IMMEDIATELY)
	if exclusive {
		flags |= windows.LOCKFILE_EXCLUSIVE_LOCK
	}
	// Windows lets nobody else read a locked byte, so it is one far past the end.
	place := windows.Overlapped{OffsetHigh: math.MaxInt32}
	return errors.Is(windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &place), windows.ERROR_LOCK_VIOLATION)
}
