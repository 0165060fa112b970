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
type Pacer struct{ stintEnds time.Time }

// Step is called between pieces of the work. After each stint it lets the sockets be read.
func (p *Pacer) Step() {
	now := time.Now()
	switch {
	case p.stintEnds.IsZero():
		p.stintEnds = now.Add(stint)
	case now.After(p.stintEnds):
		yieldToNetwork()
		// A long wait means that other work fills the cores. Short stints between its long ones would starve.
		p.stintEnds = time.Now().Add(max(stint, time.Since(now)/2))
	}
}

// yieldToNetwork waits for a byte through a pipe. Go looks at sockets and pipes only when a core has
// nothing to run, or every 10 ms, so runtime.Gosched wouldn't do, and the shortest sleep is a millisecond.
func yieldToNetwork() {
	go func() { _, _ = pipeStart.Write([]byte{0}) }()
	_, _ = pipeEnd.Read(make([]byte, 1))
}
