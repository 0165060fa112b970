//go:build !linux

package redistest

import "os/exec"

func tieToParent(*exec.Cmd) {}
