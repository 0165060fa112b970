package rawtcp

import (
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"
)

type conn struct {
	*net.TCPConn
	raw           syscall.RawConn
	reads, writes call
}

// A call passes one direction's arguments and results through fields, so that it allocates nothing.
type call struct {
	trap    uintptr
	attempt func(fd uintptr) (finished bool)
	data    []byte
	done    int
	errno   syscall.Errno
}

// Wrap returns the connection as a Conn. Only plain TCP gains by it.
func Wrap(wrapped net.Conn) Conn {
	tcp, ok := wrapped.(*net.TCPConn)
	if !ok {
		return plain{wrapped}
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return plain{wrapped}
	}
	c := &conn{TCPConn: tcp, raw: raw, reads: call{trap: syscall.SYS_READ}, writes: call{trap: syscall.SYS_WRITE}}
	c.reads.attempt = func(fd uintptr) bool { return c.reads.try(fd) != syscall.EAGAIN }
	c.writes.attempt = func(fd uintptr) bool { _ = c.writes.try(fd); return true }
	return c
}

func (c *call) try(fd uintptr) syscall.Errno {
	for {
		n, _, errno := syscall.RawSyscall(c.trap, fd, uintptr(unsafe.Pointer(&c.data[0])), uintptr(len(c.data)))
		if c.errno = errno; errno == 0 {
			c.done = int(n)
		}
		if errno != syscall.EINTR {
			return errno
		}
	}
}

// run leaves waiting, deadlines and closing to the net package.
func (c *call) run(through func(func(uintptr) bool) error, p []byte) (int, error) {
	c.data, c.done, c.errno = p, 0, 0
	err := through(c.attempt)
	c.data = nil
	return c.done, err
}

func (c *conn) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	n, err := c.reads.run(c.raw.Read, p)
	switch {
	case err != nil || n > 0:
		return n, err
	case c.reads.errno != 0:
		return 0, &net.OpError{Op: "read", Net: "tcp", Err: os.NewSyscallError("read", c.reads.errno)}
	}
	return 0, io.EOF
}

func (c *conn) TryWrite(p []byte) int {
	if len(p) == 0 {
		return 0
	}
	n, _ := c.writes.run(c.raw.Write, p)
	return n
}

func (c *conn) Write(p []byte) (int, error) {
	n := c.TryWrite(p)
	if n == len(p) {
		return n, nil
	}
	rest, err := c.TCPConn.Write(p[n:])
	return n + rest, err
}
