package main

import (
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"time"
)

const headerPatience = 10 * time.Second

const slowHeaderAnswer = "HTTP/1.1 408 Request Timeout\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n" +
	"The request's header took too long to arrive.\n"

// explainSlowHeader says why a connection is about to be closed, which net/http doesn't. That reports
// a connection as active when it stops reading a header, and moves the deadline only if it was whole.
func explainSlowHeader(conn net.Conn, state http.ConnState) {
	if tcp, ok := conn.(*net.TCPConn); ok && state == http.StateActive && pastReadDeadline(tcp) {
		_, _ = io.WriteString(tcp, slowHeaderAnswer)
		_ = tcp.CloseWrite() // or net/http may add a 400 for the header's last, broken line
	}
}

// pastReadDeadline reads nothing, and makes no system call.
func pastReadDeadline(conn *net.TCPConn) bool {
	raw, err := conn.SyscallConn()
	return err == nil && errors.Is(raw.Read(func(uintptr) bool { return true }), os.ErrDeadlineExceeded)
}
