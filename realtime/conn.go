package realtime

import (
	"encoding/binary"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// These are the first bytes of two of RFC 6455's frames.
const finalText, finalClose = 0x81, 0x88

// A Conn is one client's socket. Its methods may be called concurrently, and never wait for the network.
type Conn struct {
	server  *Server
	socket  *websocket.Conn
	network nonblockingConn
	handler Handler
	pinger  pinger

	// opened, heard and sent are on the server's clock. spoke is when the last message came, or zero.
	opened             time.Duration
	heard, sent, spoke atomicDuration
	// Only the reader touches spokeBefore, and only the heartbeat askedRacing.
	spokeBefore, askedRacing time.Duration

	sending sync.Mutex
	closing bool
}

// Behind reports whether earlier messages are still waiting to leave. If so, nothing more should be
// sent until Handler.Flush is called.
func (c *Conn) Behind() bool {
	behind := c.network.behind()
	if behind {
		c.server.skipped.Add(1)
	}
	return behind
}

// Send sends a text message, unless the connection is closing. It doesn't keep the slice.
func (c *Conn) Send(message []byte) {
	c.sending.Lock()
	defer c.sending.Unlock()
	if c.closing {
		return
	}
	c.sent.store(c.server.now())
	frame := borrow()
	defer giveBack(frame)
	*frame = appendTextFrame(*frame, message)
	_, _ = c.network.Write(*frame) // a failure ends the reader too
}

// appendTextFrame spells RFC 6455's unmasked frame. To write one in a single system call, the
// library would need a buffer on each connection as large as its messages.
func appendTextFrame(frame, text []byte) []byte {
	switch size := len(text); {
	case size < 126:
		frame = append(frame, finalText, byte(size))
	case size <= math.MaxUint16:
		frame = binary.BigEndian.AppendUint16(append(frame, finalText, 126), uint16(size))
	default:
		frame = binary.BigEndian.AppendUint64(append(frame, finalText, 127), uint64(size))
	}
	return append(frame, text...)
}

// Close sends the code after all earlier messages. The reason is at most 123 bytes.
func (c *Conn) Close(code CloseCode, reason string) {
	if c.startClosing() {
		// The closing handshake can take seconds, and ends the reader however it goes.
		go func() { _ = c.socket.Close(websocket.StatusCode(code), reason) }()
	}
}

// startClosing reports whether this call is the first.
func (c *Conn) startClosing() bool {
	c.sending.Lock()
	defer c.sending.Unlock()
	first := !c.closing
	c.closing = true
	return first
}

type atomicDuration struct{ nanoseconds atomic.Int64 }

func (a *atomicDuration) load() time.Duration   { return time.Duration(a.nanoseconds.Load()) }
func (a *atomicDuration) store(d time.Duration) { a.nanoseconds.Store(int64(d)) }
