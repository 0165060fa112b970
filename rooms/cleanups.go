package rooms

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"example.com/recess/internal/store"
)

const (
	// The indexes' names are stored. The second has the deletions that have ended lately, for a backup that is being made.
	cleanupIndex  = "chores"
	deletionIndex = "deletions"
	keepDeletion  = 24 * time.Hour

	cleanupInterval = 5 * time.Second
	// cleanupDelay outlasts the request that schedules a cleanup.
	cleanupDelay = 10 * time.Second
	// cleanupTimeout allows for opening a whole year's rooms.
	cleanupTimeout = time.Minute
)

// A cleanup is what must be done if a request that writes several keys gets no further. The request
// schedules it first and cancels it last, and any hub runs those that stay. Running one twice does no harm.
type cleanup struct {
	// Due is in Unix milliseconds.
	Due      int64         `json:"due"`
	Class    *classChange  `json:"class,omitempty"`
	Guest    *pendingGuest `json:"guest,omitempty"`
	Deletion *deletion     `json:"deletion,omitempty"`
	Owed     *owedTable    `json:"owed,omitempty"`
}

// cleanups is the schedule, which all hubs share.
type cleanups struct {
	store store.Records
	keep  time.Duration
	now   func() time.Time
	run   func(context.Context, cleanup) error
}

func (c *cleanups) schedule(ctx context.Context, name string, after time.Duration, task cleanup) error {
	task.Due = c.now().Add(after).UnixMilli()
	data, err := json.Marshal(task)
	if err != nil {
		return fmt.Errorf("encode cleanup: %w", err)
	}
	return c.store.Index(ctx, cleanupIndex, name, data, c.keep)
}

// cancel needn't succeed, since the cleanup then just runs again.
func (c *cleanups) cancel(ctx context.Context, name string) {
	_ = c.store.Index(ctx, cleanupIndex, name, nil, 0)
}

// end cancels a cleanup whose work is done.
func (c *cleanups) end(ctx context.Context, name string, task cleanup) {
	if task.Deletion != nil && task.Deletion.Class != "" {
		data, _ := json.Marshal(task) // It has only strings and numbers.
		_ = c.store.Index(ctx, deletionIndex, name, data, keepDeletion)
	}
	c.cancel(ctx, name)
}

// loop runs until the context ends.
func (c *cleanups) loop(ctx context.Context) {
	ticker := time.NewTicker(cleanupInterval)
	defer ticker.Stop()
	var watch guestWatch
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			c.runDue(ctx, c.now(), watch.look())
		}
	}
}

// A guestWatch has when this hub first saw each guest's cleanup. Run early, that erases the name of someone who
// is still joining, and Due is by the clock of another hub, which may be behind this one's.
type guestWatch struct{ since map[string]time.Time }

// look starts a pass over the schedule, and forgets the notes that the last one didn't find.
func (w *guestWatch) look() (tooSoon func(note []byte) bool) {
	before := w.since
	w.since = map[string]time.Time{}
	return func(note []byte) bool {
		since := cmp.Or(before[string(note)], time.Now())
		w.since[string(note)] = since
		return time.Since(since) < guestRetries-cleanupInterval
	}
}

// runDue leaves what fails for the next time.
func (c *cleanups) runDue(ctx context.Context, now time.Time, tooSoon func(note []byte) bool) {
	ctx, cancel := context.WithTimeout(ctx, cleanupTimeout)
	defer cancel()
	scheduled, _ := c.store.Indexed(ctx, cleanupIndex)
	for name, data := range scheduled {
		var task cleanup
		if json.Unmarshal(data, &task) != nil || task.Guest != nil && tooSoon(data) || task.Due > now.UnixMilli() {
			continue
		}
		if err := c.run(ctx, task); err == nil || isNoRoom(err) {
			c.end(ctx, name, task)
		}
	}
}
