package live

import (
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/recess/games"
	"example.com/recess/realtime"
)

// fullBag is a millisecond or two of writing.
const fullBag = 64

// A delivery is a connection that has news, or is to be closed.
type delivery struct {
	conn      *realtime.Conn
	dismissal *games.Refusal
}

func deliver(deliveries []delivery) {
	for _, d := range deliveries {
		if d.dismissal != nil {
			d.conn.Close(CloseCode(d.dismissal), d.dismissal.Code)
		} else {
			d.conn.Poke()
		}
	}
}

// A postbag holds deliveries back until all of a commit's entries have been applied. Applying and
// writing each push the other out of the CPU's caches, so it is cheaper not to alternate them.
// Its methods may be called concurrently, with no room locked.
type postbag struct {
	deliver func([]delivery)
	waits   prometheus.Observer

	mu    sync.Mutex
	held  []delivery
	rooms []*Room
	since time.Time
}

// expect comes before each of a room's entries, so that its players are shown the one before.
func (p *postbag) expect(room *Room) {
	p.mu.Lock()
	again := slices.Contains(p.rooms, room)
	p.mu.Unlock()
	if again {
		p.empty()
	}
}

func (p *postbag) add(room *Room, deliveries []delivery, heard time.Time) {
	if len(deliveries) == 0 {
		return
	}
	p.mu.Lock()
	if len(p.held) == 0 {
		p.since = heard
	}
	p.held, p.rooms = append(p.held, deliveries...), append(p.rooms, room)
	full := len(p.held) >= fullBag
	p.mu.Unlock()
	if full {
		p.empty()
	}
}

func (p *postbag) empty() {
	p.mu.Lock()
	bag, since := p.held, p.since
	clear(p.rooms)
	p.held, p.rooms = make([]delivery, 0, len(bag)), p.rooms[:0]
	p.mu.Unlock()
	if len(bag) > 0 {
		p.deliver(bag)
		p.waits.Observe(time.Since(since).Seconds())
	}
}
