package live

import (
	"runtime"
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
// Deliveries need no order among themselves, since each sends whatever is newest.
type postbag struct {
	deliver func([]delivery)
	waits   prometheus.Observer
	// couriers has a value for each goroutine that is delivering a full bag.
	couriers chan struct{}

	mu    sync.Mutex
	held  []delivery
	since time.Time
}

func newPostbag(deliver func([]delivery), waits prometheus.Observer) *postbag {
	return &postbag{deliver: deliver, waits: waits, couriers: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

// add passes a full bag to another goroutine, or the one that hears all rooms' entries would do all
// of a busy hub's writing on one core. If every core is writing already, the caller joins in.
func (p *postbag) add(deliveries []delivery, heard time.Time) {
	p.mu.Lock()
	if len(p.held) == 0 {
		p.since = heard
	}
	p.held = append(p.held, deliveries...)
	full := len(p.held) >= fullBag
	p.mu.Unlock()
	if !full {
		return
	}
	bag, since := p.take()
	select {
	case p.couriers <- struct{}{}:
		go func() {
			p.carry(bag, since)
			<-p.couriers
		}()
	default:
		p.carry(bag, since)
	}
}

// empty delivers what is held, on the caller's goroutine, which saves waking another.
func (p *postbag) empty() { p.carry(p.take()) }

func (p *postbag) take() (bag []delivery, since time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	bag, p.held = p.held, make([]delivery, 0, len(p.held))
	return bag, p.since
}

func (p *postbag) carry(bag []delivery, since time.Time) {
	if len(bag) > 0 {
		p.deliver(bag)
		p.waits.Observe(time.Since(since).Seconds())
	}
}
