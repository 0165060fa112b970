//go:build !unix

package rawtcp

import "net"

// Wrap returns the connection as a Conn.
func Wrap(conn net.Conn) Conn { return plain{conn} }
