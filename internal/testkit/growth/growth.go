// Package growth compares what operations cost at a usual size and at ten times it. docs/operators/growth.md has the figures.
package growth

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/redistest"
)

// An operation is run at each size in turn until it has had its time, within these numbers of turns.
const (
	fewestTurns, mostTurns = 3, 21
	timeEach               = 300 * time.Millisecond
)

// An Op is something that a user or the hub does. Before, which may be nil, isn't measured.
type Op struct {
	Name       string
	Before, Do func()
}

// A Build fills an empty store to a size, and returns the same operations for every size, to be run in their order.
type Build func(b *testing.B, where stores.Config, size int) []Op

// OnBothStores is Compare for the file and for Redis.
func OnBothStores(b *testing.B, usual int, build Build) {
	b.Run("file", func(b *testing.B) {
		Compare(b, usual, func(size int) []Op { return build(b, stores.Config{Data: b.TempDir()}, size) })
	})
	b.Run("redis", func(b *testing.B) {
		Compare(b, usual, func(size int) []Op { return build(b, stores.Config{Redis: redistest.Start(b).URL}, size) })
	})
}

// Compare reports each operation's median time at both sizes, their ratio, and that of the bytes allocated.
func Compare(b *testing.B, usual int, build func(size int) []Op) {
	small, large := build(usual), build(10*usual)
	for i := range small {
		b.Run(small[i].Name, func(b *testing.B) {
			var few, many samples
			for turn, began := 0, time.Now(); turn < fewestTurns || turn < mostTurns && time.Since(began) < timeEach; turn++ {
				few.take(small[i])
				many.take(large[i])
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(few.millis), "ms-usual")
			b.ReportMetric(median(many.millis), "ms-tenfold")
			b.ReportMetric(median(many.millis)/median(few.millis), "x-time")
			b.ReportMetric(median(many.bytes)/median(few.bytes), "x-bytes")
		})
	}
}

type samples struct{ millis, bytes []float64 }

func (s *samples) take(op Op) {
	if op.Before != nil {
		op.Before()
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	began := time.Now()
	op.Do()
	s.millis = append(s.millis, time.Since(began).Seconds()*1000)
	runtime.ReadMemStats(&after)
	s.bytes = append(s.bytes, float64(after.TotalAlloc-before.TotalAlloc))
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// Fill does something for each number below count, many at once so that they share commits.
func Fill(count int, do func(i int)) {
	var group errgroup.Group
	group.SetLimit(128)
	for i := range count {
		group.Go(func() error { do(i); return nil })
	}
	_ = group.Wait() // None returns an error.
}
