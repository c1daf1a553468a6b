package safefile

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// isHeldOpen knows that Windows refuses a rename over an open file as "access
// denied". By then the file and its folder have both proved writable.
func isHeldOpen(err error) bool {
	_, renaming := errors.AsType[*os.LinkError](err)
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || renaming && errors.Is(err, windows.ERROR_ACCESS_DENIED)
}

func isFull(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL)
}
