// Package wine takes the Windows archive through a teacher's day under Wine. "make test-wine" runs it.
package wine

import (
	"context"
	"errors"
	"flag"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/recess/internal/testkit/process"
)

var archive = flag.String("archive", "", "the zip file that make dist wrote for Windows")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A laptop is a new Wine prefix, with the archive unpacked and a browser that notes what it is asked to show.
type laptop struct {
	*testing.T
	folder string
}

func newLaptop(t *testing.T) *laptop {
	if *archive == "" {
		t.Skip(`"make test-wine" runs this`)
	}
	l := &laptop{t, t.TempDir()}
	for name, value := range map[string]string{
		"WINEPREFIX": l.path("prefix"), "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "WINEDEBUG": "-all",
		"PATH": l.folder + ":" + os.Getenv("PATH") + ":/usr/sbin", "DISPLAY": "", "WAYLAND_DISPLAY": "", "SSH_CONNECTION": "", "SSH_TTY": "", "CI": "",
	} {
		t.Setenv(name, value)
	}
	must(0, os.WriteFile(l.path("xdg-open"), []byte("#!/bin/sh\necho \"$1\" >>"+l.path("shown")+"\n"), 0o700))
	l.run("ip", "link", "set", "lo", "up")
	l.run("unzip", "-q", *archive)
	t.Cleanup(func() { _ = exec.Command("wineserver", "--kill").Run() }) // It ends only this prefix's processes.
	l.run("wine", "wineboot", "--init")

	// Go needs ProcessPrng, which Debian 12's Wine 8.0 has only under its older name.
	if library := l.path("prefix/drive_c/windows/system32/bcryptprimitives.dll"); !exists(library) {
		must(0, os.WriteFile(l.path("forward.def"), []byte("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"), 0o600))
		l.run("ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, "forward.def")
	}
	t.Log(l.run("wine", "--version"), l.run("wine", "Recess/recess.exe", "version"))
	return l
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (l *laptop) path(name string) string { return filepath.Join(l.folder, name) }

func (l *laptop) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	// Wine's own services inherit a program's output, and keep it open.
	cmd.Dir, cmd.WaitDelay = l.folder, 100*time.Millisecond
	return cmd
}

func (l *laptop) run(args ...string) string {
	l.Helper()
	output, err := l.command(args...).CombinedOutput()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		l.Fatalf("%s: %v\n%s", args, err, output)
	}
	return string(output)
}

// A window is a run of the hub with no arguments.
type window struct {
	*process.Process
	laptop   *laptop
	keyboard io.Writer
}

// start has Wine log what the hub asks about sleep.
func (l *laptop) start() window {
	return l.open("env", "WINEDEBUG=-all,warn+ntdll", "wine", "Recess/recess.exe")
}

// doubleClick gives the hub a console of its own. Wine takes over the terminal only when the hub first reads,
// just after it has asked: without -icrnl, an Enter that came sooner would arrive as Ctrl-J.
func (l *laptop) doubleClick() window {
	return l.open("script", "--quiet", "--return", "--command", "stty cols 300 rows 50 -icrnl; exec wine Recess/recess.exe", "/dev/null")
}

func (l *laptop) open(args ...string) window {
	cmd := l.command(args...)
	keyboard := must(cmd.StdinPipe())
	w := window{must(process.Start(cmd)), l, keyboard}
	l.Cleanup(func() {
		w.Kill()
		if l.Failed() {
			l.Logf("%s printed:\n%s", args, w.Output())
		}
	})
	return w
}

// await allows for a console, which may draw a space by moving the cursor.
func (w window) await(text string) {
	w.laptop.Helper()
	ctx, cancel := context.WithTimeout(w.laptop.Context(), time.Minute)
	defer cancel()
	if _, err := w.Await(ctx, regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(text), " ", `(?: |\x1b\[1?C)`))); err != nil {
		w.laptop.Fatal(err)
	}
}

func (w window) press(keys string) { must(io.WriteString(w.keyboard, keys)) }

func (w window) wantExit(want int) {
	w.laptop.Helper()
	ctx, cancel := context.WithTimeout(w.laptop.Context(), time.Minute)
	defer cancel()
	if code, err := w.Wait(ctx); code != want || err != nil {
		w.laptop.Fatalf("exit %d (%v), want %d:\n%s", code, err, want, w.Output())
	}
}

// wantShown waits until the browser has been given just these pages since the last call.
func (l *laptop) wantShown(want ...string) {
	l.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		shown, _ := os.ReadFile(l.path("shown"))
		if slices.Equal(strings.Fields(string(shown)), want) {
			must(0, os.Remove(l.path("shown")))
			return
		} else if time.Now().After(deadline) {
			l.Fatalf("the browser was given %q, want %q", shown, want)
		}
	}
}
