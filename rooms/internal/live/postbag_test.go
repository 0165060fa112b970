package live

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPostbagWaitsForTheLullOrUntilItIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var delivered atomic.Int64
		bag := newPostbag(func(all []delivery) { delivered.Add(int64(len(all))) }, NewMetrics(nil).delivery)
		want := func(when string, count int64) {
			t.Helper()
			if synctest.Wait(); delivered.Load() != count {
				t.Errorf("%s, %d were delivered, want %d", when, delivered.Load(), count)
			}
		}
		bag.add(make([]delivery, fullBag-1), time.Now())
		want("one short of full", 0)
		bag.add(make([]delivery, 2), time.Now())
		want("once full", fullBag+1)
		bag.add(make([]delivery, 3), time.Now())
		bag.empty()
		bag.empty()
		want("after the lull", fullBag+4)
	})
}

func TestWhenEveryCourierIsBusyTheCallerDelivers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		bag := newPostbag(func([]delivery) { <-release }, NewMetrics(nil).delivery)
		var added atomic.Int64
		go func() {
			for range cap(bag.couriers) + 1 {
				bag.add(make([]delivery, fullBag), time.Now())
				added.Add(1)
			}
		}()
		if synctest.Wait(); added.Load() != int64(cap(bag.couriers)) {
			t.Errorf("%d bags were taken away by %d couriers", added.Load(), cap(bag.couriers))
		}
		close(release)
	})
}
