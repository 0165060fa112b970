package desktop

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestSleepIsForbiddenDuringRoundsAndAShortWhileAfter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var busy, forbidden atomic.Bool
		var requests atomic.Int32
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go func() {
			_ = keepAwake(ctx, busy.Load, func(ctx context.Context) error {
				requests.Add(1)
				forbidden.Store(true)
				<-ctx.Done()
				forbidden.Store(false)
				return nil
			})
		}()
		for i, step := range []struct {
			busy      bool
			lasts     time.Duration
			forbidden bool
			requests  int32
		}{
			{false, time.Hour, false, 0},
			{true, 2 * time.Second, true, 1},
			{false, 4 * time.Minute, true, 1},
			{true, time.Hour, true, 1},
			{false, 4 * time.Minute, true, 1},
			{false, 62 * time.Second, false, 1},
			{true, 2 * time.Second, true, 2},
		} {
			busy.Store(step.busy)
			time.Sleep(step.lasts)
			synctest.Wait()
			if forbidden.Load() != step.forbidden || requests.Load() != step.requests {
				t.Fatalf("after step %d, forbidden is %v, by %d requests", i, forbidden.Load(), requests.Load())
			}
		}
		stop()
		synctest.Wait()
		if forbidden.Load() {
			t.Error("sleep is forbidden after the hub has stopped")
		}
	})
}

func TestASystemThatRefusesIsAskedOnce(t *testing.T) {
	refusal := errors.New("access denied")
	if err := keepAwake(t.Context(), func() bool { return true }, func(context.Context) error { return refusal }); !errors.Is(err, refusal) {
		t.Fatal(err)
	}
}
