package load

import (
	"sync"
	"time"
)

// A Tally is all that some viewers have been sent.
type Tally struct {
	Viewers int
	// SeenAt has, for each move that all of them have seen, when the last did.
	SeenAt []time.Time
	// Deliveries are the messages that showed someone a new move, and Bytes their frames' total size.
	Deliveries int
	Bytes      int64
	// Fault is the first refusal or lost socket.
	Fault error
}

// A Counter keeps the tally of a game's players, or of its spectators. The zero value is ready,
// and its methods may be called concurrently.
type Counter struct {
	mu sync.Mutex
	// waiting has, for each move that anyone has seen, how many have yet to.
	waiting []int
	tally   Tally
}

// Join adds a viewer between runs, and returns the newest move that it has no need to see.
func (c *Counter) Join() (seen int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tally.Viewers++
	return len(c.waiting)
}

// Count takes a frame sent to a viewer who had seen so many moves, and returns how many it has now.
func (c *Counter) Count(game Game, frame []byte, seen int) int {
	newest, messages := game.NewsIn(frame, seen)
	if messages == 0 {
		return seen
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tally.Deliveries += messages
	c.tally.Bytes += int64(len(frame))
	for len(c.waiting) < newest {
		c.waiting = append(c.waiting, c.tally.Viewers)
	}
	for i := seen; i < newest; i++ {
		if c.waiting[i]--; c.waiting[i] == 0 {
			c.tally.SeenAt = append(c.tally.SeenAt, time.Now())
		}
	}
	return newest
}

// Fail keeps the first error that isn't nil.
func (c *Counter) Fail(err error) {
	if err == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tally.Fault == nil {
		c.tally.Fault = err
	}
}

// Tally returns the counts so far.
func (c *Counter) Tally() Tally {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tally
}
