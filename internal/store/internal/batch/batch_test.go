package batch_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/internal/batch"
)

const linger, timeout = 4 * time.Millisecond, 3 * time.Second

type job = batch.Job[int, int]

func double(jobs []job) error {
	for i := range jobs {
		jobs[i].Result = 2 * jobs[i].Request
	}
	return nil
}

func TestOnlyBusyQueuesLinger(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := batch.Start(store.Config{}, func(_ context.Context, jobs []job) error { return double(jobs) })
		defer q.Close()
		// longestWait makes requests evenly, and times those that come once the queue knows the rate.
		longestWait := func(gap time.Duration) time.Duration {
			waits := make([]time.Duration, 400)
			var answers sync.WaitGroup
			for i := range waits {
				start := time.Now()
				answers.Add(1)
				q.Add(1, func(int, error) { waits[i] = time.Since(start); answers.Done() })
				time.Sleep(gap)
			}
			answers.Wait()
			return slices.Max(waits[len(waits)/2:])
		}
		if wait := longestWait(linger / 4); wait != 0 {
			t.Errorf("with little company to hope for, a request waited %v", wait)
		}
		if wait := longestWait(linger / 10); wait < linger*9/10 || wait > linger {
			t.Errorf("on a busy queue the longest wait was %v", wait)
		}
		time.Sleep(time.Second)
		start := time.Now()
		if got, err := q.Do(t.Context(), 21); got != 42 || err != nil || time.Since(start) != 0 {
			t.Errorf("a lone request got %d, %v after %v", got, err, time.Since(start))
		}
		if wait := longestWait(linger / 2); wait != 0 {
			t.Errorf("after the rush, a request waited %v", wait)
		}
	})
}

func TestAStuckCommitDelaysNoAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release, committed := make(chan struct{}), 0
		q := batch.Start(store.Config{}, func(_ context.Context, jobs []job) error {
			<-release
			committed += len(jobs)
			return double(jobs)
		})
		defer q.Close()
		answers := make(chan error, 2*batch.MaxWaiting)
		add := func() { q.Add(1, func(_ int, err error) { answers <- err }) }
		add()
		synctest.Wait()
		for range batch.MaxWaiting + 1 {
			add()
		}
		if err := <-answers; !errors.Is(err, batch.ErrBusy) {
			t.Errorf("past the bound: %v", err)
		}
		time.Sleep(timeout)
		synctest.Wait()
		if err := <-answers; !errors.Is(err, batch.ErrTimeout) || len(answers) != batch.MaxWaiting {
			t.Errorf("%v and %d more answers", err, len(answers))
		}

		close(release)
		if got, err := q.Do(t.Context(), 2); got != 4 || err != nil {
			t.Errorf("afterwards: %d, %v", got, err)
		}
		if committed != 2 || len(answers) != batch.MaxWaiting {
			t.Errorf("what timed out was committed (%d) or answered again (%d)", committed, len(answers))
		}
	})
}

func TestFailures(t *testing.T) {
	failure := errors.New("failure")
	q := batch.Start(store.Config{}, func(_ context.Context, jobs []job) error { return errors.Join(double(jobs), failure) })
	if got, err := q.Do(t.Context(), 1); got != 0 || !errors.Is(err, failure) {
		t.Errorf("a failed commit gave %d, %v", got, err)
	}
	q.Close()
	if _, err := q.Do(t.Context(), 1); !errors.Is(err, batch.ErrClosed) {
		t.Errorf("a closed queue gave %v", err)
	}
}
