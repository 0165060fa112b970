package desktop

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/recess/internal/testkit/process"
)

func TestOnlyAPersonsDesktopCounts(t *testing.T) {
	mark, usual := filepath.Join(t.TempDir(), ".dockerenv"), containerMarks
	containerMarks = []string{mark}
	defer func() { containerMarks = usual }()
	present := func(set string) bool {
		for name := range strings.FieldsSeq("DISPLAY WAYLAND_DISPLAY SSH_CONNECTION SSH_TTY CI INVOCATION_ID container") {
			t.Setenv(name, "")
		}
		for name := range strings.FieldsSeq(set) {
			t.Setenv(name, "1")
		}
		return Present()
	}
	for set, want := range map[string]bool{
		"DISPLAY": true, "WAYLAND_DISPLAY": true,
		"": false, "DISPLAY SSH_CONNECTION": false, "DISPLAY CI": false, "DISPLAY INVOCATION_ID": false, "DISPLAY container": false,
	} {
		if present(set) != want {
			t.Errorf("with %q set, a desktop is present: %v", set, !want)
		}
	}
	if err := os.WriteFile(mark, nil, 0o600); err != nil || present("DISPLAY") {
		t.Errorf("a container counts as a desktop (%v)", err)
	}
}

// fakeInhibitor puts a script on the PATH in place of systemd's program.
func fakeInhibitor(t *testing.T, script string) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "systemd-inhibit"), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
}

// watchInhibitor returns what waits for the inhibitor to start, and gives a pipe that is open for as long as it runs.
func watchInhibitor(t *testing.T) (started func() *os.File) {
	t.Helper()
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	fakeInhibitor(t, `shift 3; exec "$@" 3>`+pipe)
	return func() *os.File {
		running, err := os.Open(pipe)
		if err == nil {
			t.Cleanup(func() { _ = running.Close() })
			err = running.SetDeadline(time.Now().Add(time.Minute))
		}
		if err != nil {
			t.Fatal(err)
		}
		return running
	}
}

func TestTheInhibitorEndsWhenItIsLetGo(t *testing.T) {
	started, done := watchInhibitor(t), make(chan error, 1)
	ctx, release := context.WithCancel(t.Context())
	go func() { done <- forbidSleep(ctx) }()
	running := started()
	release()
	if _, err := io.ReadAll(running); err != nil {
		t.Fatal(err)
	}
	if err := <-done; err != nil {
		t.Fatal(err)
	}
}

func TestTheInhibitorEndsWhenTheHubIsKilled(t *testing.T) {
	if os.Getenv("RECESS_DOOMED") != "" {
		t.Fatal(forbidSleep(t.Context()))
	}
	started := watchInhibitor(t)
	t.Setenv("RECESS_DOOMED", "1")
	doomed, err := process.Start(exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$"))
	if err != nil {
		t.Fatal(err)
	}
	running := started()
	doomed.Kill()
	if _, err := io.ReadAll(running); err != nil {
		t.Fatal(err)
	}
}

func TestTheInhibitorsRefusalIsPassedOn(t *testing.T) {
	fakeInhibitor(t, "echo Access denied >&2; exit 1")
	if err := forbidSleep(t.Context()); err == nil || !strings.Contains(err.Error(), "Access denied") {
		t.Fatal(err)
	}
}
