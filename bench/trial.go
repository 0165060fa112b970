package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/load"
)

const (
	warmUp         = time.Second
	arrivalTimeout = time.Second
)

// A trial is one contender's turn at one scenario.
type trial struct {
	*rig
	settings
	who     contender
	pair    int
	results *results
	server  load.Server
	groups  []*load.Group
}

func (t *trial) run(ctx context.Context, w *workshop, sc scenario) (err error) {
	if t.rig, err = w.newRig(); err != nil {
		return err
	}
	defer func() {
		// The servers go first, or they would spend a while on each lost socket.
		t.close()
		for _, group := range t.groups {
			group.Close()
		}
	}()
	if t.server, err = t.start(ctx, t.who, sc.embedded); err != nil {
		return err
	}
	return sc.run(t, ctx)
}

// scaled shrinks a size for a quick look.
func (t *trial) scaled(n int) int { return max(1, int(float64(n)*t.scale)) }

// newGroup returns rooms that are closed with the trial.
func (t *trial) newGroup(players int) *load.Group {
	group := load.NewGroup(t.server, players)
	group.NewAudience = newStand
	t.groups = append(t.groups, group)
	return group
}

// A stream is moves at some rate, in a group of some size.
type stream struct {
	group                 *load.Group
	rooms, spectatorsEach int
	rate                  float64
}

// A window is what was measured while some streams ran together.
type window struct {
	reports []load.Report
	cpu     time.Duration
	// snapshots is how many a hub made.
	snapshots float64
}

// measure grows the streams' groups, warms the server up at no more than a quiet rate, and runs them.
func (t *trial) measure(ctx context.Context, name string, streams ...stream) (window, error) {
	for _, s := range streams {
		if err := s.group.Grow(ctx, s.rooms, s.spectatorsEach); err != nil {
			return window{}, err
		}
	}
	// A collection in the generator would be counted against the server.
	runtime.GC()
	t.play(ctx, streams, func(s stream) load.Run {
		return load.Run{Rate: min(s.rate, float64(s.rooms*movesPerRoom)), Duration: warmUp, Timeout: arrivalTimeout}
	})

	var profiling errgroup.Group
	profiling.Go(func() error {
		return t.saveProfile(ctx, name, fmt.Sprint("profile?seconds=", max(1, int(t.duration.Seconds()))))
	})
	before, errBefore := t.used(ctx)
	reports := t.play(ctx, streams, func(s stream) load.Run {
		return load.Run{Rate: s.rate, Duration: t.duration, Timeout: arrivalTimeout}
	})
	after, errAfter := t.used(ctx)
	for _, report := range reports {
		t.noteTrouble(name, report)
	}
	w := window{reports, after.cpu - before.cpu, after.snapshots - before.snapshots}
	return w, errors.Join(errBefore, errAfter, profiling.Wait(), ctx.Err())
}

// used returns the counts since the server started.
func (t *trial) used(ctx context.Context) (w window, err error) {
	if w.cpu, err = t.cpu(); err == nil && t.who.isHub() {
		w.snapshots, err = t.snapshots(ctx)
	}
	return w, err
}

func (t *trial) play(ctx context.Context, streams []stream, run func(stream) load.Run) []load.Report {
	reports := make([]load.Report, len(streams))
	var playing sync.WaitGroup
	for i, s := range streams {
		playing.Go(func() { reports[i] = s.group.Play(ctx, run(s)) })
	}
	playing.Wait()
	return reports
}

func (t *trial) noteTrouble(name string, report load.Report) {
	if report.Fault != nil {
		t.results.note(fmt.Sprintf("%s, %s, pair %d: %v", t.who, name, t.pair+1, report.Fault))
	}
	if report.Unseen > 0 {
		log.Printf("  %s: %d of %d moves hadn't reached everyone", name, report.Unseen, report.Moves)
	}
}

func (t *trial) saveProfile(ctx context.Context, name, query string) error {
	if t.profiles == "" || !t.who.isHub() {
		return nil
	}
	if t.who == recessDeltas {
		name += "-deltas"
	}
	profile, err := t.profile(ctx, query)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(t.profiles, fmt.Sprintf("%s-%d.pprof", name, t.pair+1)), profile, 0o644)
}

func (t *trial) record(r *row, value float64) { t.results.add(r, t.who, t.pair, sample{value: value}) }

// recordCPU records microseconds for each of some things done.
func (t *trial) recordCPU(r *row, w window, done int) {
	t.record(r, float64(w.cpu.Microseconds())/float64(done))
}

func (t *trial) recordMoves(rows moveRows, w window) {
	report := w.reports[0]
	t.recordCPU(rows.cpu, w, report.Moves-report.Unseen)
	t.recordLatency(rows.p50, report.Players.Percentile(50), report)
	t.recordLatency(rows.p99, report.Players.Percentile(99), report)
}

// recordLatency records milliseconds, which are only a lower bound if moves were still on their way.
func (t *trial) recordLatency(r *row, latency time.Duration, report load.Report) {
	t.results.add(r, t.who, t.pair, sample{value: milliseconds(latency), atLeast: report.Unseen > 0})
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
