// Package desktop is what a hub asks of a computer that someone sits at: a browser, a window and staying awake.
//
// Each system's file says how to tell a desktop there, how to open a page, and how to forbid sleep.
package desktop

import (
	"bufio"
	"fmt"
	"os"

	"golang.org/x/term"
)

// Present reports whether a person started this process at a desktop, and not over SSH, as a service or in CI.
func Present() bool {
	return !anySet("SSH_CONNECTION", "SSH_TTY", "CI") && onDesktop()
}

// Interactive reports whether someone can be asked a question on the standard streams.
func Interactive() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

// HoldWindow waits for Enter if the process has a window that would vanish with it, and its last words too.
func HoldWindow() {
	if ownsWindow() && Interactive() {
		fmt.Print("\nPress Enter to close this window. ")
		bufio.NewScanner(os.Stdin).Scan()
	}
}

func anySet(variables ...string) bool {
	for _, name := range variables {
		if os.Getenv(name) != "" {
			return true
		}
	}
	return false
}
