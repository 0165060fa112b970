package cli

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/recess/internal/catalog"
)

// benchTarget serves from this process until the test ends, and returns its URL.
func benchTarget(t *testing.T, flags ...string) string {
	printed, stdout := io.Pipe()
	args := append([]string{"--addr", "127.0.0.1:0", "--data", t.TempDir()}, flags...)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		stdout.CloseWithError(program{games: catalog.All(), stdout: stdout, stderr: io.Discard}.serve(t.Context(), args))
	}()
	t.Cleanup(func() { <-stopped })
	defer printed.Close()
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return "http://" + strings.TrimSpace(strings.TrimPrefix(line, "Listening on "))
}

func TestBenchPlaysEveryMove(t *testing.T) {
	var report strings.Builder
	args := "--rooms 3 --spectators 2 --rate 120 --duration 250ms --hub " + benchTarget(t)
	if err := (program{stdout: &report, stderr: io.Discard}).bench(t.Context(), strings.Fields(args)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"30 of 30 moves reached everyone", "every player", "every spectator"} {
		if !strings.Contains(report.String(), want) {
			t.Errorf("the report lacks %q:\n%s", want, &report)
		}
	}
}

func TestBenchSaysWhyAHubRefusesIt(t *testing.T) {
	err := quiet.bench(t.Context(), []string{"--hub", benchTarget(t, "--creation-key", "secret")})
	if err == nil || !strings.Contains(err.Error(), "key") {
		t.Errorf("got %v, want an error about the key", err)
	}
}

func TestBenchNamesABadFlag(t *testing.T) {
	for _, args := range []string{
		"--rooms 0", "--spectators -1", "--players 9", "--duration 2h", "--rate 0", "--rate NaN", "--rate 1e9",
		"--hub 127.0.0.1:1",
	} {
		_, err := parseBenchFlags(strings.Fields(args), io.Discard)
		if _, ok := errors.AsType[usageError](err); !ok || !strings.Contains(err.Error(), strings.Fields(args)[0]) {
			t.Errorf("%s: got %v", args, err)
		}
	}
}
