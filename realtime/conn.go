package realtime

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// A Conn is one client's socket. Its methods may be called concurrently, and never wait for the network.
type Conn struct {
	server  *Server
	socket  *websocket.Conn
	handler Handler
	wire    wire

	// opened, heard and sent are on the server's clock. spoke is when the last message came, or zero.
	opened             time.Duration
	heard, sent, spoke atomic.Int64
	pinger             pinger
	// Only the reader touches spokeBefore, and only the heartbeat askedRacing.
	spokeBefore, askedRacing time.Duration

	// sending makes composing and writing one step, so that messages leave in the order composed.
	sending sync.Mutex
	closing bool
}

// Poke sends the client whatever its Handler has for it, or does so later if it is behind.
// The caller must hold no lock that Compose takes.
func (c *Conn) Poke() {
	c.sending.Lock()
	defer c.sending.Unlock()
	switch {
	case c.closing:
	case c.wire.behind():
		c.server.skipped.Add(1)
	default:
		c.compose()
	}
}

func (c *Conn) compose() {
	buffer := borrow()
	defer giveBack(buffer)
	if *buffer = c.handler.Compose(*buffer); len(*buffer) > 0 {
		c.write(*buffer)
	}
}

func (c *Conn) write(message []byte) {
	c.sent.Store(int64(c.server.now()))
	sendFramed(&c.wire, message)
}

// Close sends the client what its Handler still has for it, and then the code. The reason is at
// most 123 bytes. The caller must hold no lock that Compose takes.
func (c *Conn) Close(code CloseCode, reason string) {
	c.sending.Lock()
	defer c.sending.Unlock()
	if c.closing {
		return
	}
	c.closing = true
	c.compose()
	// The closing handshake can take seconds, and ends the reader however it goes.
	go func() { _ = c.socket.Close(websocket.StatusCode(code), reason) }()
}

func (c *Conn) pulse() (sent bool) {
	c.sending.Lock()
	defer c.sending.Unlock()
	if c.closing || c.wire.behind() {
		return false
	}
	c.write(c.server.config.Pulse)
	return true
}
