//go:build !windows

package safefile

import (
	"errors"
	"syscall"
)

// isHeldOpen is never true here, where an open file can be replaced.
func isHeldOpen(error) bool { return false }

func isFull(err error) bool { return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) }
