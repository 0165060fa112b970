//go:build unix

package realtime

import (
	"net"
	"syscall"
)

// An eagerWriter gives the kernel as much as it will take without waiting.
type eagerWriter struct {
	raw syscall.RawConn
	// attempt is bound once, and passes its data through these fields, so that a write allocates nothing.
	attempt func(fd uintptr) bool
	data    []byte
	written int
}

func (e *eagerWriter) attach(conn net.Conn) {
	if tcp, ok := conn.(*net.TCPConn); ok {
		e.raw, _ = tcp.SyscallConn()
	}
	e.attempt = func(fd uintptr) bool {
		e.written, _ = syscall.Write(int(fd), e.data)
		return true
	}
}

// write returns how much was taken. Errors are left for the ordinary write of the rest to find.
func (e *eagerWriter) write(p []byte) int {
	if e.raw == nil || len(p) == 0 {
		return 0
	}
	e.data, e.written = p, 0
	_ = e.raw.Write(e.attempt)
	e.data = nil
	return max(0, e.written)
}
