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

// GetOrRenew is Get, but once a value is half-way to its end, it tells one caller that there is none.
// That one can Put the next while the rest use the old, so a crowd doesn't work it out all at once.
func (c *Cache[K, V]) GetOrRenew(key K) (value V, kept bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element := c.items[key]
	if element == nil {
		return value, false
	}
	found := element.Value.(*item[K, V])
	if !found.renewAt.IsZero() && !time.Now().Before(found.renewAt) {
		found.renewAt = time.Time{}
		return value, false
	}
	return found.value, true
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
