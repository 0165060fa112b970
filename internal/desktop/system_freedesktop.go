//go:build unix && !darwin

package desktop

import (
	"os"
	"slices"
)

const opener = "xdg-open"

func inhibitor() []string {
	return []string{"systemd-inhibit", "--what=idle:sleep", "--who=Recess", "--why=A round is being played"}
}

// containerMarks are the files that Docker, Podman and systemd leave. Others set the variable "container".
var containerMarks = []string{"/.dockerenv", "/run/.containerenv", "/run/systemd/container"}

func onDesktop() bool {
	contained := anySet("container") || slices.ContainsFunc(containerMarks, func(mark string) bool {
		_, err := os.Stat(mark)
		return err == nil
	})
	// Many a desktop is itself run by systemd, and hands the variable down to its terminals.
	service := anySet("INVOCATION_ID") && !Interactive()
	return anySet("DISPLAY", "WAYLAND_DISPLAY") && !contained && !service
}
