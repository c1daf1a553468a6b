//go:build unix

package tbp

import (
	"os/exec"
	"syscall"
)

// startProcessGroup starts a command in a process group of its own, so that what it
// starts in turn can be killed with it, and a Ctrl-C reaches only us.
func startProcessGroup(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithUs(cmd.SysProcAttr)
	return func() {
		// Either fails only if there is nothing left to kill.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, cmd.Start()
}
