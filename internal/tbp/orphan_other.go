//go:build unix && !linux

package tbp

import "syscall"

// dieWithUs cannot be had here. If we are killed outright, a bot's input ends.
func dieWithUs(*syscall.SysProcAttr) {}
