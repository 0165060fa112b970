package desktop

import (
	"context"
	"sync"
	"time"
)

const (
	lookEvery = time.Second
	// linger covers the talk between rounds. A computer that has had no input may sleep as soon as it is let go.
	linger = 5 * time.Minute
)

// KeepAwake forbids the computer to sleep while busy reports true, and for five minutes more. It returns when the
// context ends, or with the system's refusal. The system also lets go by itself if the process is killed.
func KeepAwake(ctx context.Context, busy func() bool) error {
	return keepAwake(ctx, busy, forbidSleep)
}

// keepAwake is given what forbids sleep until its context ends.
func keepAwake(ctx context.Context, busy func() bool, forbid func(context.Context) error) error {
	for await(ctx, busy) {
		held, release := context.WithCancel(ctx)
		var watching sync.WaitGroup
		watching.Go(func() {
			defer release()
			lastBusy := time.Now()
			await(held, func() bool {
				if busy() {
					lastBusy = time.Now()
				}
				return time.Since(lastBusy) >= linger
			})
		})
		err := forbid(held)
		release()
		watching.Wait()
		if err != nil {
			return err
		}
	}
	return nil
}

// await reports whether the condition came true before the context ended.
func await(ctx context.Context, condition func() bool) bool {
	for looks := time.Tick(lookEvery); ctx.Err() == nil; {
		if condition() {
			return true
		}
		select {
		case <-ctx.Done():
		case <-looks:
		}
	}
	return false
}
