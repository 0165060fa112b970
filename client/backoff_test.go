package client

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestRetriesAreSpreadOutAndBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const crowd = 200
		for attempt, longest := range map[int]time.Duration{0: firstWait, 100: longestWait} {
			waits := map[time.Duration]bool{}
			for range crowd {
				start := time.Now()
				backOff(t.Context(), attempt)
				if waits[time.Since(start)] = true; time.Since(start) > longest {
					t.Fatalf("attempt %d waited %v", attempt, time.Since(start))
				}
			}
			if len(waits) < crowd/2 {
				t.Errorf("%d clients came back at only %d moments", crowd, len(waits))
			}
		}
	})
}
