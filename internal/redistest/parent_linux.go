package redistest

import (
	"os/exec"
	"syscall"
)

// tieToParent ends the server even if the test panics or is killed.
func tieToParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
