//go:build !unix

package realtime

import "net"

// An eagerWriter takes nothing on this system, so every write goes through the wire's spill.
type eagerWriter struct{}

func (*eagerWriter) attach(net.Conn)  {}
func (*eagerWriter) write([]byte) int { return 0 }
