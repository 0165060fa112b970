// Package background keeps long work from holding up players' moves.
package background

import (
	"os"
	"time"
)

const stint = time.Millisecond / 4

// Without a pipe these are nil, and using them fails at once.
var pipeEnd, pipeStart, _ = os.Pipe()

// A Pacer breaks one goroutine's work into short stints. The zero value is ready.
type Pacer struct{ began time.Time }

// Step is called between pieces of the work. After each stint it lets the sockets be read.
func (p *Pacer) Step() {
	switch {
	case p.began.IsZero():
	case time.Since(p.began) < stint:
		return
	default:
		yieldToNetwork()
	}
	p.began = time.Now()
}

// yieldToNetwork waits for a byte through a pipe. Go looks at sockets and pipes only when a core has
// nothing to run, or every 10 ms, so runtime.Gosched wouldn't do, and the shortest sleep is a millisecond.
func yieldToNetwork() {
	go func() { _, _ = pipeStart.Write([]byte{0}) }()
	_, _ = pipeEnd.Read(make([]byte, 1))
}
