package live

import (
	"runtime"
	"time"

	"example.com/recess/games"
	"example.com/recess/realtime"
)

const (
	// backlog is the age at which an entry shows that the goroutine that hears entries is falling behind.
	backlog    = 4 * time.Millisecond
	maxErrands = 1024
)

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

// couriers write to players when the one goroutine that hears all rooms' entries can't keep up.
// Until then it writes itself, which saves waking another. Deliveries need no order among
// themselves, since each sends whatever is newest.
type couriers chan []delivery

func (h *Hub) startCouriers() {
	h.couriers = make(couriers, maxErrands)
	for range runtime.GOMAXPROCS(0) {
		h.tasks.Go(func() {
			for {
				select {
				case deliveries := <-h.couriers:
					deliver(deliveries)
				case <-h.ctx.Done():
					return
				}
			}
		})
	}
}

func (c couriers) deliver(deliveries []delivery) {
	select {
	case c <- deliveries:
	default:
		deliver(deliveries)
	}
}
