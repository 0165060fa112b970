package simulation

import (
	"flag"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const (
	faultsPerRun = 250
	// A run has so many casual rooms and so many lessons at a time.
	friendGroups, teachers = 2, 2
	// settleTime outlasts a forfeit's grace, and a reminder between hubs whose clocks are far apart.
	settleTime = 5 * time.Minute
)

var (
	firstSeed  = flag.Uint64("seed", 1, "the seed of the first run; each later run takes the next")
	faultCount = flag.Int("faults", faultsPerRun, "how many faults to cause, rounded up to whole runs")
)

func TestSimulation(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // The heap is small, and collecting it would take a sixth of the time.
	total := &tally{counts: map[string]int{}}
	for run := 0; run*faultsPerRun < *faultCount; run++ {
		seed := *firstSeed + uint64(run)
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			defer func() {
				if t.Failed() {
					t.Logf(`Seed %d failed. To cause the same faults again: make simulate ARGS="-seed %[1]d -faults %d"`, seed, faultsPerRun)
				}
			}()
			synctest.Test(t, func(t *testing.T) { simulate(t, seed, total) })
		})
	}
	t.Log(total)
	checks := []string{"commands acknowledged, and checked", "views of tables checked", "games in profiles"}
	if *faultCount >= 4*faultsPerRun { // In fewer runs, losses might excuse all of these.
		checks = append(checks, "views of rooms compared", "pupils' results checked", "marks recounted", "classes' terms checked", "ratings recounted")
	}
	for _, what := range checks {
		if total.counts[what] == 0 {
			t.Errorf("there were no %s", what)
		}
	}
}

func simulate(t *testing.T, seed uint64, total *tally) {
	w := newWorld(t, seed, total)
	defer w.close()
	w.makeProfiles()

	var work sync.WaitGroup
	for group := range friendGroups {
		work.Go(func() { w.playWithFriends(group) })
	}
	for teacher := range teachers {
		work.Go(func() { w.teach(teacher) })
	}
	faults := planFaults(w.random("faults"), seed)
	defer func() {
		if t.Failed() {
			t.Logf("The faults were:\n%v", faults)
		}
	}()
	w.cause(faults)
	w.ending.Store(true)
	work.Wait()

	time.Sleep(settleTime)
	w.check()
}

// A tally counts what all runs have done and checked.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (t *tally) add(what string, count int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts[what] += count
}

func (t *tally) String() string {
	var text strings.Builder
	for _, what := range slices.Sorted(maps.Keys(t.counts)) {
		fmt.Fprintf(&text, "\n%9d  %s", t.counts[what], what)
	}
	return text.String()
}
