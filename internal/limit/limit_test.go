package limit

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAClassWithTyposNeverWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate, start := NewGate(), time.Now()
		for pupil := range 2000 {
			if !gate.Pass(t.Context(), "school", pupil%10 == 0) {
				t.Fatalf("pupil %d was refused", pupil)
			}
		}
		if waited := time.Since(start); waited != 0 {
			t.Fatalf("they waited %v", waited)
		}
	})
}

func TestPastTheBudgetRightAndWrongWaitInOneBoundedQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate, start := NewGate(), time.Now()
		for range mistakeBudget {
			gate.Pass(t.Context(), "guesser", true)
		}
		var passed atomic.Int64
		var attempts sync.WaitGroup
		for i := range 1000 {
			attempts.Go(func() {
				if gate.Pass(t.Context(), "guesser", i%2 == 0) {
					passed.Add(1)
				} else if waited := time.Since(start); waited != 0 && waited != longestWait {
					t.Errorf("a refusal took %v", waited)
				}
			})
		}
		if !gate.Pass(t.Context(), "neighbour", true) || time.Since(start) != 0 {
			t.Error("another address was held up")
		}
		attempts.Wait()
		if queue := int64(longestWait / queuePace); passed.Load() < queue || passed.Load() > queue+1 {
			t.Errorf("%d passed a queue of %d", passed.Load(), queue)
		}
	})
}

func TestAllowancesRefillAndAreThenForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		addresses := PerAddress(1, time.Minute)
		if !addresses.Take("a") || addresses.Take("a") {
			t.Fatal("the allowance wasn't one")
		}
		time.Sleep(2 * time.Minute)
		if !addresses.Take("b") || len(addresses.limiters) != 1 {
			t.Fatalf("%d addresses are remembered", len(addresses.limiters))
		}
	})
}

func TestACountIsFreedByRelease(t *testing.T) {
	count := AtOnce(1)
	if !count.Hold("a") || count.Hold("a") {
		t.Fatal("the cap wasn't one")
	}
	if count.Release("a"); len(count.held) != 0 || !count.Hold("a") {
		t.Fatal("the release didn't count")
	}
}
