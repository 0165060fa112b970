// Package rawtcp reads and writes sockets without telling Go's scheduler.
//
// A socket of the net package never blocks in the kernel, yet each ordinary read or write is announced
// as a call that might. On a process that is often idle that wakes the runtime's monitor thread,
// which costs more than the call. Here Linux skips the announcement; elsewhere the calls are
// ordinary ones, and TryWrite takes nothing.
package rawtcp

import "net"

// Conn is a network connection that can also write without waiting.
// Reads must not be concurrent with each other, nor writes.
type Conn interface {
	net.Conn
	// TryWrite returns how much the kernel took at once, which may always be nothing.
	// Errors are left for a Write of the rest to find.
	TryWrite(p []byte) int
}

// plain is the portable Conn.
type plain struct{ net.Conn }

func (plain) TryWrite([]byte) int { return 0 }
