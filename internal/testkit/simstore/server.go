// Package simstore is a store in memory that can be made to fail as Redis, and the way to it, can.
//
// A Server stands for Redis, and a Link for one hub's redisstore. Both work on the real clock and
// inside a testing/synctest bubble.
package simstore

import (
	"slices"
	"sync"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/testkit/simnet"
)

// A Server holds what its links share. Its methods may be called concurrently.
type Server struct {
	// Frozen holds up every request while it is shut.
	Frozen simnet.Gate

	mu         sync.Mutex
	data       *data
	links      []*Link
	down, full bool
}

// New returns an empty server.
func New() *Server {
	s := &Server{}
	s.data = newData(s.publish)
	return s
}

// SetDown has the server refuse all requests and drop its subscribers, or come back with all that it had.
func (s *Server) SetDown(down bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.down = down; !down {
		for _, link := range s.links {
			link.resubscribe()
		}
	}
}

// SetFull has the server refuse writes, or take them again.
func (s *Server) SetFull(full bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.full = full
}

// SetClock sets how far the server's clock is ahead of the process's.
func (s *Server) SetClock(ahead time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.data.ahead = ahead
}

// Lose takes back every write of the latest stretch of time, as a failover to a lagging replica does.
func (s *Server) Lose(latest time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.data.undoSince(time.Now().Add(-latest))
}

// Lost returns the entries that Lose has taken from a room.
func (s *Server) Lost(room string) []store.Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.data.lost[room])
}

// LostKeys returns the keys of the records and items whose writes Lose has taken back.
func (s *Server) LostKeys() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.data.lostKeys)
}

// run carries out one request, atomically.
func (s *Server) run(r request) (any, error) {
	s.Frozen.Pass()
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.down:
		return nil, errDown
	case s.full && r.grows:
		return nil, store.ErrFull
	}
	return r.do(s.data)
}

// publish needs s.mu.
func (s *Server) publish(room string, tell func(store.Listener)) {
	for _, link := range s.links {
		link.hear(room, tell)
	}
}
