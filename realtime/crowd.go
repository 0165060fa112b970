package realtime

import (
	"cmp"
	"slices"
	"sync"
)

// sweepStep is how many connections are written to before other crowds get a turn.
const sweepStep = 32

// A Crowd is connections that are poked together, off the caller's goroutine. News that comes
// during a sweep starts one more, so it reaches a crowd of any size within two sweeps.
// The zero value is an empty crowd, and its methods may be called concurrently.
type Crowd struct {
	mu       sync.Mutex
	conns    connSet
	order    []*Conn // conns as a slice, or nil after a change
	sweeping bool
	again    bool
}

// Add includes a connection in later sweeps.
func (c *Crowd) Add(conn *Conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conns == nil {
		c.conns = connSet{}
	}
	c.conns[conn], c.order = struct{}{}, nil
}

// Remove undoes Add. A sweep under way may still poke the connection.
func (c *Crowd) Remove(conn *Conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.conns, conn)
	c.order = nil
}

// Wake has every connection poked soon. It may be called with any lock held.
func (c *Crowd) Wake() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.again = len(c.conns) > 0
	if c.again && !c.sweeping {
		c.sweeping = true
		go c.sweep()
	}
}

func (c *Crowd) sweep() {
	for conns := c.next(); conns != nil; conns = c.next() {
		if len(conns) <= sweepStep {
			poke(conns)
			continue
		}
		sweepers := conns[0].server.sweepers
		for step := range slices.Chunk(conns, sweepStep) {
			sweepers <- struct{}{}
			poke(step)
			<-sweepers
		}
	}
}

func poke(conns []*Conn) {
	for _, conn := range conns {
		conn.Poke()
	}
}

// next returns whom to sweep, or nil when there is no news.
func (c *Crowd) next() []*Conn {
	c.mu.Lock()
	c.sweeping, c.again = c.again && len(c.conns) > 0, false
	if !c.sweeping {
		c.mu.Unlock()
		return nil
	}
	changed := c.order == nil
	if changed {
		c.order = c.conns.appendTo(nil)
	}
	order := c.order
	c.mu.Unlock()
	if changed {
		// In order of arrival their memory, and the kernel's, is mostly in order too, which caches like.
		// Only the sweeper reads the slice, so a commit's Wake needn't wait for this.
		slices.SortFunc(order, func(a, b *Conn) int { return cmp.Compare(a.opened, b.opened) })
	}
	return order
}
