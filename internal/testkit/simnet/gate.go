package simnet

import (
	"sync"
	"time"
)

// A Gate holds goroutines up while it is shut. The zero value is open.
//
// Like everything here it waits only on channels, since a synctest bubble's clock stands still
// while any goroutine waits for a mutex.
type Gate struct {
	mu     sync.Mutex
	opened chan struct{} // nil while it is open
}

// Shut makes Pass wait.
func (g *Gate) Shut() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.opened == nil {
		g.opened = make(chan struct{})
	}
}

// Open lets everyone through.
func (g *Gate) Open() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.opened != nil {
		close(g.opened)
		g.opened = nil
	}
}

// Pass returns once the gate is open.
func (g *Gate) Pass() {
	g.mu.Lock()
	opened := g.opened
	g.mu.Unlock()
	if opened != nil {
		<-opened
	}
}

// A Line delays what is sent along it but keeps its order, as one direction of a TCP connection does.
// The zero value is ready for use.
type Line struct {
	mu   sync.Mutex
	last chan struct{}
}

// Send calls arrive after the delay, and after all that were sent before have returned. It never waits.
func (l *Line) Send(delay time.Duration, arrive func()) {
	arrived := make(chan struct{})
	l.mu.Lock()
	before := l.last
	l.last = arrived
	l.mu.Unlock()
	time.AfterFunc(delay, func() {
		defer close(arrived)
		if before != nil {
			<-before
		}
		arrive()
	})
}
