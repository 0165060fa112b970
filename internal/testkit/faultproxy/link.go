package faultproxy

import (
	"bytes"
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const openingSize = 8 << 10

// A link is a client's connection and the one to the target that was made for it.
type link struct {
	cut                 context.CancelFunc
	silent, losingReply atomic.Bool
	opening             []byte // guarded by the proxy's mu
}

// A parcel is bytes on their way.
type parcel struct {
	data []byte
	due  time.Time
}

func (p *Proxy) serve(ctx context.Context, client net.Conn) {
	ctx, cut := context.WithCancel(ctx)
	defer cut()
	server, err := new(net.Dialer).DialContext(ctx, "tcp", p.target)
	if err != nil {
		_ = client.Close()
		return
	}
	l := &link{cut: cut}
	p.mu.Lock()
	p.links[l] = struct{}{}
	p.mu.Unlock()

	var pumps sync.WaitGroup
	requests, replies := make(chan parcel, 256), make(chan parcel, 256)
	pumps.Go(func() {
		collect(ctx, client, requests, func(data []byte) time.Duration { return p.inspectRequest(l, data) })
	})
	pumps.Go(func() { collect(ctx, server, replies, func([]byte) time.Duration { return p.inspectReply(l) }) })
	pumps.Go(func() { l.deliver(ctx, requests, server) })
	pumps.Go(func() { l.deliver(ctx, replies, client) })
	<-ctx.Done()

	p.mu.Lock()
	delete(p.links, l)
	p.mu.Unlock()
	_, _ = client.Close(), server.Close()
	pumps.Wait()
}

// inspectRequest applies the faults that depend on what a link carries, and returns the delay.
func (p *Proxy) inspectRequest(l *link, data []byte) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(l.opening) < openingSize {
		l.opening = append(l.opening, bytes.ToLower(data)...)
	}
	switch {
	case p.refused != nil && p.refused(l.opening):
		l.cut()
	case p.swallowed != nil && p.swallowed(l.opening):
		l.silent.Store(true)
	case p.lostRequest != nil && bytes.Contains(data, p.lostRequest):
		p.lostRequest = nil
		l.losingReply.Store(true)
	case p.swallowedRequest != nil && bytes.Contains(data, p.swallowedRequest):
		p.swallowedRequest = nil
		l.silent.Store(true)
	}
	return p.toServer
}

func (p *Proxy) inspectReply(l *link) time.Duration {
	if l.losingReply.Load() {
		l.cut()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.toClient
}

func collect(ctx context.Context, from net.Conn, parcels chan<- parcel, inspect func([]byte) time.Duration) {
	defer close(parcels)
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		select {
		case parcels <- parcel{data: bytes.Clone(buffer[:n]), due: time.Now().Add(inspect(buffer[:n]))}:
		case <-ctx.Done():
			return
		}
	}
}

// deliver passes on one direction's bytes, and then its close.
func (l *link) deliver(ctx context.Context, parcels <-chan parcel, to net.Conn) {
	for parcel := range parcels {
		select {
		case <-time.After(time.Until(parcel.due)):
		case <-ctx.Done():
		}
		if ctx.Err() == nil && !l.silent.Load() {
			_, _ = to.Write(parcel.data) // The other direction's reader sees any failure.
		}
	}
	if !l.silent.Load() {
		l.cut()
	}
}
