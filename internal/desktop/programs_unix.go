//go:build unix

package desktop

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"syscall"
)

// Open shows a page in the user's browser, and doesn't wait for it.
func Open(url string) error {
	opening := command(opener, url)
	if err := opening.Start(); err != nil {
		return err
	}
	go func() { _ = opening.Wait() }() // It may last as long as the browser.
	return nil
}

// forbidSleep has the system's inhibitor run cat, which ends when its input is closed: by the context, or by our death.
func forbidSleep(ctx context.Context) error {
	inhibiting := command(append(inhibitor(), "cat")...)
	input, err := inhibiting.StdinPipe()
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = input.Close() })()
	said, err := inhibiting.CombinedOutput()
	if ctx.Err() != nil {
		return nil
	}
	return fmt.Errorf("%s: %w: %s", inhibiting.Args[0], cmp.Or(err, errors.New("it ended early")), bytes.TrimSpace(said))
}

// command has a session of its own, so that Ctrl-C in the hub's window doesn't close the browser.
func command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}

// ownsWindow is false because macOS's Terminal stays open by itself, and elsewhere the window is a shell's.
func ownsWindow() bool { return false }
