package realtime

import (
	"errors"
	"net"
	"sync"
	"time"

	"example.com/recess/internal/rawtcp"
)

// maxSpill bounds what a connection holds for a reader that has stalled. Being behind stops
// messages long before it, so only a flood of pings gets this far.
const maxSpill = 1 << 20

// closeFrame is the first byte of one (RFC 6455, section 5.2).
const closeFrame = 0x88

var errStalled = errors.New("the client has stopped reading")

// A wire is a network connection whose writes never block. What the kernel won't take at once is
// spilled to a buffer, which a goroutine drains and then ends. So a message is written by whoever
// has it, with no hand-off, but on Windows, where everything spills. Neither has a resident writer.
type wire struct {
	rawtcp.Conn
	patience time.Duration
	// drained is called when a wire that said it was behind has caught up.
	drained func()
	// closed is done once the network connection is.
	closed  sync.WaitGroup
	closing sync.Once

	mu       sync.Mutex
	spill    []byte
	draining bool
	missed   bool
	// sealed is set once a close frame has been written, and shut once Close has been called.
	sealed, shut bool
}

func (w *wire) open(conn net.Conn) {
	w.Conn = rawtcp.Wrap(conn)
	w.closed.Add(1)
}

// Write takes the library's control frames, each of which comes whole.
func (w *wire) Write(frame []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sealed = w.sealed || len(frame) > 0 && frame[0] == closeFrame
	return len(frame), w.send(frame)
}

// writeData sends a message's frame, unless it would follow a close frame, which nothing may.
func (w *wire) writeData(frame []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.sealed && !w.shut {
		_ = w.send(frame) // a failure drops the connection, and its reader cleans up
	}
}

func (w *wire) send(p []byte) error {
	if !w.draining {
		p = p[w.TryWrite(p):]
	}
	switch {
	case len(p) == 0:
		return nil
	case len(w.spill) > maxSpill:
		w.drop()
		return errStalled
	}
	w.spill = append(w.spill, p...)
	if !w.draining {
		w.draining = true
		go w.drain()
	}
	return nil
}

// behind reports whether earlier writes are still waiting. If so, drained will be called.
func (w *wire) behind() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.missed = w.missed || w.draining
	return w.draining
}

func (w *wire) drain() {
	w.mu.Lock()
	for len(w.spill) > 0 {
		chunk := w.spill
		w.spill = nil
		w.mu.Unlock()
		_ = w.SetWriteDeadline(time.Now().Add(w.patience))
		if _, err := w.Conn.Write(chunk); err != nil {
			w.drop()
			return // still draining, so that nothing more is composed
		}
		_ = w.SetWriteDeadline(time.Time{})
		w.mu.Lock()
	}
	missed, shut := w.missed, w.shut
	w.draining, w.missed = false, false
	w.mu.Unlock()
	if shut {
		w.drop()
	} else if missed {
		w.drained()
	}
}

// Close ends reading at once, and the connection when what was spilled has left.
func (w *wire) Close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.shut = true
	if w.draining {
		return w.SetReadDeadline(time.Unix(1, 0))
	}
	w.drop()
	return nil
}

// drop ends the connection now.
func (w *wire) drop() {
	w.closing.Do(func() {
		_ = w.Conn.Close()
		w.closed.Done()
	})
}
