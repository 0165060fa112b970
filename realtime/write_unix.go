//go:build unix

package realtime

import (
	"net"
	"syscall"
)

// writerWithoutWaiting returns a function that writes as much as the kernel takes at once.
// It leaves errors for an ordinary write of the rest to find. Calls must not overlap.
func writerWithoutWaiting(conn net.Conn) func([]byte) int {
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return writeNothing
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return writeNothing
	}
	// One closure serves every write, which would otherwise allocate its own.
	var data []byte
	var taken int
	write := func(fd uintptr) (done bool) {
		taken, _ = syscall.Write(int(fd), data)
		return true
	}
	return func(p []byte) int {
		data, taken = p, 0
		_ = raw.Write(write)
		data = nil
		return max(taken, 0)
	}
}
