package live

import (
	"sync/atomic"
	"time"
)

const (
	// A hub that stands still for longestStall has broken its promise to answer, so its clients may have left.
	longestStall = 5 * time.Second
	// backlogTime is ample for reading all that was sent to it meanwhile.
	backlogTime = 2 * time.Second
)

// A stallWatch knows when the hub has just been frozen. A command that waited in a socket meanwhile
// may have been resent to another hub so long ago that the room no longer remembers it, and would
// count twice. So such commands get "try_again", which only a client that is still waiting obeys.
type stallWatch struct {
	// Both are on the hub's clock.
	beaten, waryUntil atomic.Int64
}

// beat must be called several times a second.
func (w *stallWatch) beat(now int64) {
	if w.overdue(now) {
		w.waryUntil.Store(now + backlogTime.Milliseconds())
	}
	w.beaten.Store(now)
}

// wary also holds between the hub's waking and its next beat.
func (w *stallWatch) wary(now int64) bool { return w.overdue(now) || now < w.waryUntil.Load() }

func (w *stallWatch) overdue(now int64) bool {
	return now-w.beaten.Load() > longestStall.Milliseconds()
}
