// Package recent keeps costly values for a short while, within a budget of memory.
package recent

import (
	"container/list"
	"sync"
	"time"
)

// A Cache drops its oldest values first. Its methods may be called concurrently.
type Cache[K comparable, V any] struct {
	keep time.Duration

	mu    sync.Mutex
	spare int
	items map[K]*list.Element
	byAge list.List
	// clears counts the calls of Clear.
	clears int
}

type item[K, V any] struct {
	key    K
	value  V
	size   int
	expiry *time.Timer
	// renewAt is zero once someone has been sent to renew the value.
	renewAt time.Time
}

// New returns a cache that keeps each value for a time, and at most so many bytes of them.
func New[K comparable, V any](keep time.Duration, bytes int) *Cache[K, V] {
	return &Cache[K, V]{keep: keep, spare: bytes, items: map[K]*list.Element{}}
}

// Put keeps a value of the given size.
func (c *Cache[K, V]) Put(key K, value V, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.put(key, value, size)
}

func (c *Cache[K, V]) put(key K, value V, size int) {
	c.drop(key)
	c.items[key] = c.byAge.PushBack(&item[K, V]{key, value, size, time.AfterFunc(c.keep, func() { c.Drop(key) }), time.Now().Add(c.keep / 2)})
	for c.spare -= size; c.spare < 0; {
		c.drop(c.byAge.Front().Value.(*item[K, V]).key)
	}
}

// Get returns a value, if it is still kept.
func (c *Cache[K, V]) Get(key K) (value V, kept bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if element := c.items[key]; element != nil {
		return element.Value.(*item[K, V]).value, true
	}
	return value, false
}

// GetOrRead returns a value that is kept, or else what read finds, which is kept unless its size is zero.
// Once a value is half-way to its end, one caller reads the next while the rest use the old, so a crowd doesn't all do that.
func (c *Cache[K, V]) GetOrRead(key K, read func() (value V, size int, err error)) (V, error) {
	c.mu.Lock()
	if element := c.items[key]; element != nil {
		found := element.Value.(*item[K, V])
		if found.renewAt.IsZero() || time.Now().Before(found.renewAt) {
			c.mu.Unlock()
			return found.value, nil
		}
		found.renewAt = time.Time{}
	}
	clears := c.clears
	c.mu.Unlock()

	value, size, err := read()

	c.mu.Lock()
	defer c.mu.Unlock()
	if c.drop(key); err == nil && size > 0 && clears == c.clears {
		c.put(key, value, size)
	}
	return value, err
}

// Clear forgets every value, and those that are being read.
func (c *Cache[K, V]) Clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clears++
	for key := range c.items {
		c.drop(key)
	}
}

// Drop forgets a value.
func (c *Cache[K, V]) Drop(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.drop(key)
}

func (c *Cache[K, V]) drop(key K) {
	if element := c.items[key]; element != nil {
		dropped := c.byAge.Remove(element).(*item[K, V])
		dropped.expiry.Stop()
		c.spare += dropped.size
		delete(c.items, key)
	}
}
