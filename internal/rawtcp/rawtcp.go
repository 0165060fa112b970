// Package rawtcp writes to sockets without ever waiting, and makes their system calls cheaply.
//
// A socket of the net package never blocks in the kernel, yet each ordinary read or write is announced
// as a call that might. On a process that is often idle that wakes the runtime's monitor thread,
// which costs more than the call. Here Linux skips the announcement. Other Unix systems make ordinary
// calls, and on Windows TryWrite takes nothing.
package rawtcp

import "net"

// Conn is a network connection that can also write without waiting.
// A write deadline bounds only the wait for room in the kernel's buffer.
type Conn interface {
	net.Conn
	// TryWrite returns how much the kernel took at once, which may always be nothing.
	// Errors are left for a Write of the rest to find.
	TryWrite(p []byte) int
}

// plain is the portable Conn.
type plain struct{ net.Conn }

func (plain) TryWrite([]byte) int { return 0 }
