package simulation

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/recess/internal/store/storetest"
)

var sabotage = flag.Bool("sabotage", false, "build a hub with each sabotage in turn, and see that the simulation fails")

// Each sabotage has one function return at once, in a copy of its file that "go test -overlay" builds in.
var sabotages = []struct {
	name, file, function, returns string
	// problems are the kinds that show it.
	problems string
}{
	{"deduplication", "rooms/internal/state/outcomes.go", "(o Outcomes) recall", "Outcome{}, false", "doubled|diverged"},
	{"catch-up", "rooms/internal/live/sync.go", "(f *follower) catchUp", "nil", "stuck|refused|miscounted"},
	{"handing-on", "rooms/profiles.go", "(r reporter) Remind", "nil", "uncounted"},
	{"counting-once", "players/history.go", "(h *History) find", "nil, nil", "miscounted"},
	{"secrecy", "rooms/internal/state/room.go", "(r *Room) MayWatch", "true", "leaked"},
}

// Without -sabotage, this sees only that the functions are still there.
func TestSabotageIsCaught(t *testing.T) {
	for _, s := range sabotages {
		t.Run(s.name, func(t *testing.T) {
			file, err := filepath.Abs(filepath.Join("..", "..", "..", s.file))
			storetest.Must(t, err)
			source, err := os.ReadFile(file)
			storetest.Must(t, err)
			opening := regexp.MustCompile(`(?m)^func ` + regexp.QuoteMeta(s.function) + `\(.*\{\r?$`)
			if !opening.Match(source) {
				t.Fatalf("%s has no func %s: name what does its job now", s.file, s.function)
			}
			if !*sabotage {
				return
			}
			output := simulateWith(t, file, opening.ReplaceAll(source, []byte("$0\nreturn "+s.returns)))
			found := regexp.MustCompile(`problem: (` + s.problems + `): .{0,200}`).FindString(output)
			if found == "" || !strings.Contains(output, "make simulate") {
				t.Fatalf("want a problem that is %s, and its seed, but got:\n%s", s.problems, output)
			}
			t.Log(regexp.MustCompile(`Seed \d+ failed`).FindString(output), "with the", found)
		})
	}
}

// simulateWith runs seeds until one fails, in a build where the file has another source.
func simulateWith(t *testing.T, file string, source []byte) (output string) {
	folder := t.TempDir()
	changed, overlay := filepath.Join(folder, "changed.go"), filepath.Join(folder, "overlay.json")
	replacement, err := json.Marshal(object{"Replace": object{file: changed}})
	storetest.Must(t, err)
	storetest.Must(t, os.WriteFile(changed, source, 0o600))
	storetest.Must(t, os.WriteFile(overlay, replacement, 0o600))
	args := []string{"test", "-overlay", overlay, "-vet=off", "-count=1", "-failfast", "-run", "^TestSimulation$", ".", "-faults", "5000"}
	text, _ := exec.CommandContext(t.Context(), "go", args...).CombinedOutput() // The caller reads whether it failed, and why.
	return string(text)
}
