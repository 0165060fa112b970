package hubtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// binary is the hub that Main built.
var binary string

// Main builds the hub, runs a package's tests and exits. Call it from TestMain.
// RECESS_HUB may name a binary to use instead, such as one built with -race.
//
// Go's test cache can't see the hub's source from here: after changing it, test with -count=1.
func Main(m *testing.M) { os.Exit(run(m)) }

func run(m *testing.M) int {
	if binary = os.Getenv("RECESS_HUB"); binary != "" {
		return m.Run()
	}
	folder, err := os.MkdirTemp("", "recess-build-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(folder)
	// Windows needs the suffix, and nothing else minds it.
	binary = filepath.Join(folder, "hub.exe")
	if out, err := exec.Command("go", "build", "-o", binary, "example.com/recess/cmd/hub").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "build the hub: %v\n%s", err, out)
		return 1
	}
	return m.Run()
}

// Command prepares a run of the hub with just these arguments, whatever the environment says.
func Command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	if binary == "" {
		t.Fatal("hubtest: call hubtest.Main from TestMain")
	}
	if line := strings.Join(args, " "); strings.Contains(line, "-domain") && !strings.Contains(line, "--acme-url https://127.0.0.1:") {
		t.Fatal("hubtest: a hub with --domain would ask a public authority: use pebbletest")
	}
	cmd := exec.Command(binary, args...)
	// The tests' own GOGC is left out, so that the hub collects as it does for users.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "HUB_") || strings.HasPrefix(v, "GOGC=") })
	return cmd
}
