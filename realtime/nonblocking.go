package realtime

import (
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"time"
)

// maxBacklog bounds what a connection holds for a reader that has stalled. Being behind stops
// messages long before it, so only a flood of pings gets this far.
const maxBacklog = 1 << 20

var errStalled = errors.New("the client has stopped reading")

// A nonblockingConn is a network connection whose writes never wait. What the kernel won't take at
// once goes to a backlog, which a goroutine writes out and then ends.
type nonblockingConn struct {
	net.Conn
	// tryWrite returns how much the kernel took at once, which may always be nothing.
	tryWrite func([]byte) int
	timeout  time.Duration
	// caughtUp is called when a connection that said it was behind has written its backlog.
	caughtUp func()
	// closed is done once the network connection is.
	closed  sync.WaitGroup
	closing sync.Once

	mu      sync.Mutex
	backlog []byte
	// writing is set while the backlog's goroutine runs, and skipped if behind has reported that.
	writing, skipped bool
	closeWhenWritten bool
	// saidGoodbye is set once a close frame has been written.
	saidGoodbye bool
}

func (c *nonblockingConn) open(conn net.Conn) {
	c.Conn, c.tryWrite = conn, writerWithoutWaiting(conn)
	c.closed.Add(1)
}

// Write sends one whole frame, so frames never mix. None may follow a close, which the library can send at any time.
func (c *nonblockingConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.saidGoodbye {
		return 0, net.ErrClosed
	}
	c.saidGoodbye = len(p) > 0 && p[0] == finalClose
	return len(p), c.send(p)
}

func (c *nonblockingConn) send(p []byte) error {
	if !c.writing && len(p) > 0 {
		p = p[c.tryWrite(p):]
	}
	switch {
	case len(p) == 0:
		return nil
	case len(c.backlog) > maxBacklog:
		c.drop()
		return errStalled
	}
	c.backlog = append(c.backlog, p...)
	if !c.writing {
		c.writing = true
		go c.writeBacklog()
	}
	return nil
}

// behind reports whether earlier writes are still waiting. If so, caughtUp will be called.
func (c *nonblockingConn) behind() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.skipped = c.skipped || c.writing
	return c.writing
}

func (c *nonblockingConn) writeBacklog() {
	c.mu.Lock()
	for len(c.backlog) > 0 {
		chunk := c.backlog
		c.backlog = nil
		c.mu.Unlock()
		_ = c.SetWriteDeadline(time.Now().Add(c.timeout))
		if _, err := c.Conn.Write(chunk); err != nil {
			c.drop()
			return // it stays behind, so that nothing more is composed for it
		}
		_ = c.SetWriteDeadline(time.Time{})
		c.mu.Lock()
	}
	skipped, closing := c.skipped, c.closeWhenWritten
	c.writing, c.skipped = false, false
	c.mu.Unlock()
	if closing {
		c.drop()
	} else if skipped {
		c.caughtUp()
	}
}

// Close ends reading at once, and the connection when its backlog has left.
func (c *nonblockingConn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closeWhenWritten = true
	if c.writing {
		return c.SetReadDeadline(time.Unix(1, 0))
	}
	c.drop()
	return nil
}

// drop ends the connection now.
func (c *nonblockingConn) drop() {
	c.closing.Do(func() {
		conn := c.Conn
		if secure, ok := conn.(*tls.Conn); ok {
			conn = secure.NetConn() // Its own Close writes a farewell, which can wait 5 s for a stalled reader.
		}
		_ = conn.Close()
		c.closed.Done()
	})
}

func writeNothing([]byte) int { return 0 }
