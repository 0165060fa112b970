package limit

import "sync"

// A Count caps how many of something each address holds at once. A nil *Count caps nothing.
type Count struct {
	most int

	mu   sync.Mutex
	held map[string]int
}

// AtOnce returns a count with the given cap.
func AtOnce(most int) *Count { return &Count{most: most, held: map[string]int{}} }

// Hold reports whether the address may have one more. If so, it must later be Released.
func (c *Count) Hold(address string) bool {
	if c == nil {
		return true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[address] >= c.most {
		return false
	}
	c.held[address]++
	return true
}

// Release undoes Hold.
func (c *Count) Release(address string) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[address]--; c.held[address] == 0 {
		delete(c.held, address)
	}
}
