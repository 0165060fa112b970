package realtime

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/coder/websocket"
)

// ErrTooLarge is the cause given to Handler.Unreadable for a message over 16 KiB.
var ErrTooLarge = errors.New("it is too large")

const maxMessage = 16 << 10

// chatty is the time within which a third message shows that more are coming, so the reader keeps its stack.
const chatty = 4 * time.Second

// read runs until the connection ends.
func (c *Conn) read() {
	for {
		kind, reader, err := c.socket.Reader(context.Background())
		if err != nil {
			break
		}
		now := c.server.now()
		c.heard.Store(int64(now))
		previous := time.Duration(c.spoke.Swap(int64(now)))
		if !c.take(kind, reader) {
			break
		}
		if previous == 0 {
			c.pinger.ping(c)
		}
		beforeLast := c.spokeBefore
		if c.spokeBefore = previous; beforeLast == 0 || now-beforeLast > chatty {
			// Handling a message grew this stack, and a new goroutine waits for the next in a smaller one.
			go c.read()
			return
		}
	}
	c.finish()
}

// take hands one message to the handler, and reports whether to go on reading.
func (c *Conn) take(kind websocket.MessageType, reader io.Reader) bool {
	buffer := borrow()
	defer giveBack(buffer)
	for len(*buffer) <= maxMessage {
		*buffer = slices.Grow(*buffer, 512)
		n, err := reader.Read((*buffer)[len(*buffer):cap(*buffer)])
		*buffer = (*buffer)[:len(*buffer)+n]
		if err == io.EOF { // a wrapped one is a cut link
			break
		}
		if err != nil {
			return false
		}
	}
	switch {
	case len(*buffer) > maxMessage:
		c.handler.Unreadable(fmt.Errorf("%w: the most is %d bytes", ErrTooLarge, maxMessage))
	case kind != websocket.MessageText:
		c.handler.Unreadable(errors.New("frames must be text"))
	default:
		c.handler.Message(*buffer)
		return true
	}
	return false
}

func (c *Conn) finish() {
	c.sending.Lock()
	handshaking := c.closing
	c.closing = true
	c.sending.Unlock()
	if !handshaking {
		_ = c.socket.CloseNow()
	}
	c.handler.Closed()
	c.wire.closed.Wait()
	c.server.forget(c)
}
