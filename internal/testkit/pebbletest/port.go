package pebbletest

import (
	"io"
	"net"
	"sync"
	"testing"
)

// A Port is a router's forwarding of port 80 or 443, which exists before the hub that it will lead to has an address.
type Port struct {
	Number int

	led    chan struct{}
	once   sync.Once
	target string
}

// OpenPort returns a port at which connections wait until LeadTo is called.
func OpenPort(t testing.TB) *Port {
	t.Helper()
	listener := listen(t)
	address, _ := listener.Addr().(*net.TCPAddr)
	p := &Port{Number: address.Port, led: make(chan struct{})}
	t.Cleanup(p.Block)
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go p.forward(conn)
		}
	}()
	return p
}

// LeadTo sets where the port leads, once and for all.
func (p *Port) LeadTo(address string) {
	p.once.Do(func() { p.target = address; close(p.led) })
}

// Block has the port cut every connection, as a firewall might.
func (p *Port) Block() { p.LeadTo("") }

func (p *Port) forward(from net.Conn) {
	defer from.Close()
	if <-p.led; p.target == "" {
		return
	}
	to, err := net.Dial("tcp", p.target)
	if err != nil {
		return
	}
	go func() {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}()
	_, _ = io.Copy(from, to)
}
