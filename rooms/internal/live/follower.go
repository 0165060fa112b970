package live

import (
	"encoding/json"
	"fmt"
	"sync/atomic"
	"time"

	"example.com/recess/internal/store"
)

// maxEarly bounds the entries that are held until their predecessors come.
const maxEarly = 4096

// logEvents is what a follower tells its room.
type logEvents interface {
	apply(store.Entry)
	replaced(snapshot store.Seq)
	flush()
	missed()
	signalled(beacon)
	end(cause error)
}

// A follower keeps a replica up with its log. Pub/sub is a hint, and the log is the truth:
// when in doubt it reads the log, in sync.go.
type follower struct {
	room     *replica
	events   logEvents
	unlisten atomic.Pointer[func()]
	// early holds entries that came before their predecessors.
	early []store.Entry
	// current is when the replica was last known to be up to date.
	current time.Time
	// wanted asks for another read of the log, which waiters are waiting for.
	wanted, reading bool
	waiters         []func(error)
}

// listenAndLoad runs outside the mailbox. It listens first, so that no entry falls between the two.
func (f *follower) listenAndLoad() (loaded, error) {
	r := f.room
	// A mistyped code shouldn't cost a subscription.
	if _, err := headOf(r.ctx, r.hub.Store, r.code); err != nil {
		return loaded{}, fmt.Errorf("find room: %w", err)
	}
	stop, err := listenTo(r.ctx, r.hub.Store, r.code, f)
	if err != nil {
		return loaded{}, fmt.Errorf("listen to room: %w", err)
	}
	f.unlisten.Store(&stop)
	return load(r.ctx, r.hub, r.code)
}

// stopListening may be called from anywhere.
func (f *follower) stopListening() {
	if stop := f.unlisten.Swap(nil); stop != nil {
		(*stop)()
	}
}

// Entry implements store.Listener.
func (f *follower) Entry(entry store.Entry) {
	heard := time.Now()
	f.room.mailbox.Post(func() {
		f.hear(entry, heard)
		f.events.flush()
		f.room.hub.Metrics.delivery.Observe(time.Since(heard).Seconds())
	})
}

// Signal implements store.Listener.
func (f *follower) Signal(data []byte) {
	var news beacon
	if json.Unmarshal(data, &news) == nil && news.Hub != f.room.hub.id {
		f.room.mailbox.Post(func() { f.events.signalled(news) })
	}
}

// Missed implements store.Listener.
func (f *follower) Missed() {
	f.room.mailbox.Post(func() {
		f.events.missed()
		f.sync(func(error) { f.events.missed() }) // What it reads also happened unwatched.
	})
}

func (f *follower) hear(entry store.Entry, heard time.Time) {
	switch room := f.room.state; {
	case f.room.ended() != nil:
	case room != nil && f.follows(entry):
		f.current = heard
		f.room.hub.lastEntry.store(heard)
		f.correctClock(entry.Time, heard)
		f.events.apply(entry)
	case room != nil && entry.Seq <= room.Seq && entry.Time <= room.Stamp:
		// A read of the log got here first.
	default:
		if len(f.early) < maxEarly {
			f.early = append(f.early, entry)
		}
		f.sync(nil)
	}
}

// correctClock also lowers the estimate if it has passed a deadline that the entry falls short of.
// The store's clock may have been put back, and ticks would then follow each other without pause.
func (f *follower) correctClock(stamp store.Time, heard time.Time) {
	estimate, due := f.room.clock.at(heard), f.room.state.DueStamp()
	if stamp > estimate || stamp < due && due <= estimate {
		f.room.clock = storeClock{stamp, heard}
	}
}

func (f *follower) follows(entry store.Entry) bool {
	return f.room.ended() == nil && entry.Seq == f.room.state.Seq+1 && entry.Prev == f.room.state.Hash
}

// applyEarly applies those of the early entries that follow on by now.
func (f *follower) applyEarly() {
	for _, entry := range f.early {
		if f.follows(entry) {
			f.events.apply(entry)
		}
	}
	f.early = nil
}

// adopt makes a freshly loaded state the replica's.
func (f *follower) adopt(fresh loaded) {
	f.room.state, f.room.clock, f.current = fresh.state, fresh.clock, time.Now()
	f.events.replaced(fresh.snapshot)
	f.applyEarly()
	f.readIfWanted()
}
