// Package simnet has connections that exist only in memory, and so work inside a testing/synctest bubble.
package simnet

import (
	"bytes"
	"context"
	"errors"
	"net"
	"sync"
	"time"
)

// ErrRefused is what dialling a closed listener gives.
var ErrRefused = errors.New("connection refused")

// A Listener is a net.Listener that is dialled by its Dial method.
type Listener struct {
	frozen   *Gate
	incoming chan net.Conn
	closed   context.Context
	close    context.CancelFunc

	mu sync.Mutex
	// cut ends with every connection that has been made since the last Cut.
	cut    context.Context
	cutNow context.CancelFunc
}

// Listen returns a listener whose connections carry nothing, either way, while the gate is shut.
func Listen(frozen *Gate) *Listener {
	l := &Listener{frozen: frozen, incoming: make(chan net.Conn)}
	l.closed, l.close = context.WithCancel(context.Background())
	l.cut, l.cutNow = context.WithCancel(context.Background())
	return l
}

// Accept implements net.Listener.
func (l *Listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.incoming:
		return conn, nil
	case <-l.closed.Done():
		return nil, net.ErrClosed
	}
}

// Close implements net.Listener. Connections stay open.
func (l *Listener) Close() error {
	l.close()
	return nil
}

// Addr implements net.Listener.
func (l *Listener) Addr() net.Addr { return &net.UnixAddr{Net: "memory"} }

// Cut ends every connection at once, and loses whatever is on its way.
func (l *Listener) Cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cutNow()
	l.cut, l.cutNow = context.WithCancel(context.Background())
}

// Dial returns a connection that delays each direction by the latency. Writing to it never waits for the reader.
func (l *Listener) Dial(latency time.Duration) (net.Conn, error) {
	l.mu.Lock()
	cut := l.cut
	l.mu.Unlock()
	client, near := net.Pipe()
	far, server := net.Pipe()
	select {
	case l.incoming <- server:
	case <-l.closed.Done():
		return nil, ErrRefused
	}
	hangUp := func() { _, _ = near.Close(), far.Close() }
	forget := context.AfterFunc(cut, hangUp)
	end := func() { forget(); hangUp() }
	go l.relay(near, far, latency, end)
	go l.relay(far, near, latency, end)
	return client, nil
}

func (l *Listener) relay(from, to net.Conn, latency time.Duration, end func()) {
	var line Line
	for buffer := make([]byte, 4<<10); ; {
		n, err := from.Read(buffer)
		chunk := bytes.Clone(buffer[:n])
		line.Send(latency, func() {
			if l.frozen.Pass(); err != nil {
				end()
			} else {
				_, _ = to.Write(chunk) // If its reader has gone, the other relay ends the connection.
			}
		})
		if err != nil {
			return
		}
	}
}
