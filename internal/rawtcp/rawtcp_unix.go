//go:build unix

package rawtcp

import (
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"syscall"
)

const closed = -1

type conn struct {
	*net.TCPConn
	// writing keeps writes whole and in order.
	writing sync.Mutex
	// Writes use the descriptor directly, which saves four cache misses on a cold connection.
	// closing keeps it from being closed, and so reused, in the middle of one.
	closing sync.Mutex
	fd      int
	reader  reader
}

// Wrap returns the connection as a Conn, through which alone it may then be closed.
// Only plain TCP gains by it.
func Wrap(wrapped net.Conn) Conn {
	tcp, ok := wrapped.(*net.TCPConn)
	if !ok {
		return plain{wrapped}
	}
	c := &conn{TCPConn: tcp}
	raw, err := tcp.SyscallConn()
	if err != nil || raw.Control(func(fd uintptr) { c.fd = int(fd) }) != nil {
		return plain{wrapped}
	}
	c.reader.raw, c.reader.attempt = raw, c.reader.try
	return c
}

func (c *conn) TryWrite(p []byte) int {
	if !c.writing.TryLock() {
		return 0
	}
	defer c.writing.Unlock()
	return c.tryWrite(p)
}

func (c *conn) tryWrite(p []byte) int {
	c.closing.Lock()
	defer c.closing.Unlock()
	if c.fd == closed || len(p) == 0 {
		return 0
	}
	n, _ := send(c.fd, p)
	return max(n, 0)
}

func (c *conn) Write(p []byte) (int, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	n := c.tryWrite(p)
	if n == len(p) {
		return n, nil
	}
	rest, err := c.TCPConn.Write(p[n:])
	return n + rest, err
}

func (c *conn) Close() error {
	c.closing.Lock()
	c.fd = closed
	c.closing.Unlock()
	return c.TCPConn.Close()
}

func (c *conn) Read(p []byte) (int, error) { return c.reader.read(p) }

// A reader leaves waiting, deadlines and closing to the net package. It passes arguments and results
// through its fields, so that a read allocates nothing.
type reader struct {
	mu      sync.Mutex
	raw     syscall.RawConn
	attempt func(fd uintptr) (finished bool)
	into    []byte
	n       int
	err     error
}

func (r *reader) try(fd uintptr) (finished bool) {
	for {
		if r.n, r.err = receive(int(fd), r.into); !errors.Is(r.err, syscall.EINTR) {
			return !errors.Is(r.err, syscall.EAGAIN)
		}
	}
}

func (r *reader) read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.into = p
	err := r.raw.Read(r.attempt)
	r.into = nil
	switch {
	case err != nil:
		return 0, err
	case r.err != nil:
		return 0, &net.OpError{Op: "read", Net: "tcp", Err: os.NewSyscallError("read", r.err)}
	case r.n == 0:
		return 0, io.EOF
	}
	return r.n, nil
}
