package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// headroom is about how much garbage may gather between collections, up to five times what is live.
const headroom = 96 << 20

// paceCollector spaces collections out while the heap is small. By default a hub with a few thousand
// players collects about once a second, scanning every connection each time. A large heap keeps the
// default, so memory a connection is unchanged, and an operator's GOGC is left alone.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	for current := 100; ; {
		metrics.Read(live)
		size := max(live[0].Value.Uint64()+live[1].Value.Uint64(), 1)
		// Steps of 50 keep this call, which stops the world, rare.
		if percent := int(min(max(100, 100*headroom/size/50*50), 500)); percent != current {
			current = percent
			debug.SetGCPercent(percent)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}
