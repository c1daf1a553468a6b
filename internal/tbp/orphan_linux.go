package tbp

import "syscall"

// dieWithUs has the system kill the process even if we are killed outright.
func dieWithUs(process *syscall.SysProcAttr) { process.Pdeathsig = syscall.SIGKILL }
