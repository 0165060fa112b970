package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"net"
	"net/http"

	"github.com/coder/websocket"
	"golang.org/x/sys/unix"

	"example.com/recess/internal/load"
)

// The first bytes of the frames that a server may send a spectator (RFC 6455, section 5.2).
const (
	wholeText   = 0x81
	wholeBinary = 0x82
	ping        = 0x89
	pong        = 0x8a
)

// A tap is a connection that the WebSocket library opens, and whose reading a stand then takes over.
type tap struct {
	net.Conn
	opening *bufio.Reader

	// These are set once it has been taken over.
	ws     *websocket.Conn
	fd     int
	unread []byte
	seen   int
}

// newTappedClient returns a client whose connections are all taps.
func newTappedClient() *http.Client {
	client := load.NewHTTPClient()
	client.Transport.(*http.Transport).DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return &tap{Conn: conn, opening: bufio.NewReader(conn)}, nil
	}
	return client
}

// Read gives a byte at a time, so that the library holds none that it hasn't used.
func (t *tap) Read(p []byte) (int, error) { return t.opening.Read(p[:min(1, len(p))]) }

func (t *tap) Write(p []byte) (int, error) {
	if t.ws == nil {
		return t.Conn.Write(p)
	}
	return unix.Write(t.fd, p)
}

// takeOver moves the socket to a descriptor that Go's own poller doesn't watch.
func (t *tap) takeOver(ws *websocket.Conn) error {
	raw, err := t.Conn.(*net.TCPConn).SyscallConn()
	if err != nil {
		return err
	}
	closed := raw.Control(func(fd uintptr) { t.fd, err = unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0) })
	unread, _ := t.opening.Peek(t.opening.Buffered())
	t.ws, t.unread = ws, unread
	return cmp.Or(closed, err, t.Close())
}

// take passes on the messages that some more bytes complete, and answers pings.
func (t *tap) take(data []byte, message func([]byte) error) (err error) {
	if len(t.unread) > 0 {
		data = append(t.unread, data...)
	}
	for err == nil {
		payload, rest, whole := cutFrame(data)
		if !whole {
			break
		}
		switch data[0] {
		case wholeText, wholeBinary:
			err = message(payload)
		case ping:
			const masked = 0x80 // with a key of zeros
			_, err = t.Write(append([]byte{pong, masked | byte(len(payload)), 0, 0, 0, 0}, payload...))
		default:
			err = fmt.Errorf("a spectator was sent a frame of kind %#x: %q", data[0], payload)
		}
		data = rest
	}
	t.unread = bytes.Clone(data)
	return err
}

// cutFrame finds the payload of the first of a server's frames, if all of it is there.
func cutFrame(data []byte) (payload, rest []byte, whole bool) {
	var header, size int
	switch {
	case len(data) >= 2 && data[1] < 126:
		header, size = 2, int(data[1])
	case len(data) >= 4 && data[1] == 126:
		header, size = 4, int(binary.BigEndian.Uint16(data[2:]))
	case len(data) >= 10 && data[1] == 127:
		header, size = 10, int(binary.BigEndian.Uint64(data[2:]))
	}
	if header == 0 || len(data) < header+size {
		return nil, data, false
	}
	return data[header : header+size], data[header+size:], true
}
