// Package faultproxy is a TCP proxy on loopback whose links fail when a test says so.
package faultproxy

import (
	"bytes"
	"context"
	"net"
	"sync"
	"testing"
	"time"
)

// A Choice picks links by the first few kilobytes that their client sent, in lower case.
type Choice func(opening []byte) bool

// All chooses every link.
func All([]byte) bool { return true }

// Subscribers chooses links to Redis that have subscribed to something. The line's end tells the
// command from its name in a script.
func Subscribers(opening []byte) bool { return Carrying("subscribe\r\n")(opening) }

// Carrying chooses links whose client began with something that holds text, in either case.
func Carrying(text string) Choice {
	return func(opening []byte) bool { return bytes.Contains(opening, bytes.ToLower([]byte(text))) }
}

// Not chooses the other links.
func Not(choice Choice) Choice {
	return func(opening []byte) bool { return !choice(opening) }
}

// A Proxy passes connections on to one target. Its methods may be called concurrently.
type Proxy struct {
	// Addr is the host and port to connect to in place of the target's.
	Addr string

	target  string
	running sync.WaitGroup

	mu                 sync.Mutex
	links              map[*link]struct{}
	toServer, toClient time.Duration
	refused, swallowed Choice
	lostRequest        []byte
	swallowedRequest   []byte
}

// Start runs a proxy to a host and port until the test ends.
func Start(t testing.TB, target string) *Proxy {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	// The proxy outlives t.Context, to serve the cleanups of whatever uses it.
	ctx, cancel := context.WithCancel(context.Background())
	p := &Proxy{Addr: listener.Addr().String(), target: target, links: map[*link]struct{}{}}
	p.running.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			p.running.Go(func() { p.serve(ctx, client) })
		}
	})
	t.Cleanup(func() {
		_ = listener.Close()
		cancel()
		p.running.Wait()
	})
	return p
}

// Delay holds back all bytes from now on, in each direction. It adds latency and limits no rate.
func (p *Proxy) Delay(toServer, toClient time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.toServer, p.toClient = toServer, toClient
}

// Cut closes the chosen links that are open now, and returns how many. New ones work.
func (p *Proxy) Cut(choice Choice) int {
	return p.each(choice, func(l *link) { l.cut() })
}

// Silence makes the chosen links that are open now drop everything for good, even a close, and
// returns how many. New ones work.
func (p *Proxy) Silence(choice Choice) int {
	return p.each(choice, func(l *link) { l.silent.Store(true) })
}

// Refuse is Cut for later links too, until Heal.
func (p *Proxy) Refuse(choice Choice) {
	p.mu.Lock()
	p.refused = choice
	p.mu.Unlock()
	p.Cut(choice)
}

// Swallow is Silence for later links too, until Heal.
func (p *Proxy) Swallow(choice Choice) {
	p.mu.Lock()
	p.swallowed = choice
	p.mu.Unlock()
	p.Silence(choice)
}

// LoseReply lets the next request that holds text reach the server, and cuts its link in place of
// the reply. The text must come within one read, as it does in a short request.
func (p *Proxy) LoseReply(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lostRequest = []byte(text)
}

// SwallowRequest silences the next link that carries text, before the text reaches the server.
// It too must come within one read.
func (p *Proxy) SwallowRequest(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.swallowedRequest = []byte(text)
}

// Heal ends delays, and lets new links work. Silent ones stay so until they are cut.
func (p *Proxy) Heal() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.toServer, p.toClient, p.refused, p.swallowed, p.lostRequest, p.swallowedRequest = 0, 0, nil, nil, nil, nil
}

func (p *Proxy) each(choice Choice, do func(*link)) (count int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for l := range p.links {
		if choice(l.opening) {
			do(l)
			count++
		}
	}
	return count
}
