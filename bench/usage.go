package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"time"

	"golang.org/x/sys/unix"

	"example.com/recess/internal/load"
)

// cpu is the processor time that all of the rig's processes have used, in and out of the kernel.
func (r *rig) cpu() (time.Duration, error) {
	var total time.Duration
	for _, p := range r.processes {
		// This is how Linux names another process's clock; see clock_getcpuclockid(3).
		clock := int32(^p.PID()<<3 | 2)
		var used unix.Timespec
		if err := unix.ClockGettime(clock, &used); err != nil {
			return 0, fmt.Errorf("read a server's processor time: %w; it printed:\n%s", err, p.Output())
		}
		total += time.Duration(used.Nano())
	}
	return total, nil
}

// A footprint is a server's memory in bytes, without Redis's.
type footprint struct {
	resident float64
	// live is a Go server's heap and stacks after a collection, and otherwise zero.
	live float64
}

var (
	residentKiB   = regexp.MustCompile(`VmRSS:\s*(\d+)`)
	snapshotsMade = regexp.MustCompile(`(?m)^recess_snapshots_total (\d+)`)
	liveBytes     = regexp.MustCompile(`# (?:HeapInuse|Stack) = (\d+)`)
)

func (r *rig) resident() (bytes float64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.processes[len(r.processes)-1].PID()))
	return sumOf(residentKiB, status) * 1024, err
}

// snapshots is how many the newest hub has made.
func (r *rig) snapshots(ctx context.Context) (float64, error) {
	metrics, err := r.get(ctx, "/metrics")
	return sumOf(snapshotsMade, metrics), err
}

func (r *rig) footprint(ctx context.Context) (f footprint, err error) {
	f.resident, err = r.resident()
	if err != nil || r.admin == "" {
		return f, err
	}
	// It takes two collections to empty a sync.Pool.
	if _, err := r.profile(ctx, "heap?gc=1"); err != nil {
		return f, err
	}
	heap, err := r.profile(ctx, "heap?gc=1&debug=1")
	f.live = sumOf(liveBytes, heap)
	return f, err
}

func sumOf(number *regexp.Regexp, text []byte) (sum float64) {
	for _, match := range number.FindAllSubmatch(text, -1) {
		n, _ := strconv.ParseFloat(string(match[1]), 64)
		sum += n
	}
	return sum
}

var profiler = load.NewHTTPClient()

func (r *rig) profile(ctx context.Context, query string) ([]byte, error) {
	return r.get(ctx, "/debug/pprof/"+query)
}

func (r *rig) get(ctx context.Context, path string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, r.admin+path, nil)
	if err != nil {
		return nil, err
	}
	return fetch(profiler, request)
}

func fetch(client *http.Client, request *http.Request) ([]byte, error) {
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s: %s", request.URL, response.Status, body)
	}
	return body, err
}
