package simstore

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/testkit/simnet"
)

var (
	errDown    = fmt.Errorf("%w: it can't be reached", store.ErrUnavailable)
	errClosed  = fmt.Errorf("%w: it is closed", store.ErrUnavailable)
	errTimeout = fmt.Errorf("%w: it didn't answer in time", store.ErrUnavailable)
)

// Trouble is what is wrong with a link. The zero value is nothing.
type Trouble struct {
	// Down fails every request at once, and loses what is published.
	Down bool
	// Deaf loses only what is published.
	Deaf bool
	// Delay is the most that is added to each trip. A request that has timed out is still carried out.
	Delay time.Duration
	// These are chances, from 0 to 1, that a request never arrives, that its answer doesn't, that it is
	// carried out twice as after a retry, and that something published is lost without a word.
	DropRequests, DropReplies, Repeat, DropMessages float64
}

// A Link is one hub's store.Store.
type Link struct {
	server *Server
	// frozen is the hub's gate. While it is shut no call begins or ends, and nothing is heard.
	frozen            *simnet.Gate
	appends, messages simnet.Line
	pending           sync.WaitGroup

	mu        sync.Mutex
	random    *rand.Rand
	trouble   Trouble
	closed    bool
	listeners map[string]*store.Listener
}

var _ store.Store = (*Link)(nil)

// Connect returns a link whose luck comes from the seed.
func (s *Server) Connect(seed uint64, frozen *simnet.Gate) *Link {
	l := &Link{server: s, frozen: frozen, random: rand.New(rand.NewPCG(seed, 0)), listeners: map[string]*store.Listener{}}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.links = append(s.links, l)
	return l
}

// SetTrouble replaces the link's trouble.
func (l *Link) SetTrouble(trouble Trouble) {
	l.mu.Lock()
	before := l.trouble
	l.trouble = trouble
	l.mu.Unlock()
	if before.Down || before.Deaf {
		l.resubscribe()
	}
}

// Sever refuses all later requests, as if the hub had died. Those on their way still arrive.
func (l *Link) Sever() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
	clear(l.listeners)
}

// Close implements store.Store.
func (l *Link) Close() error {
	l.Sever()
	l.pending.Wait()
	l.server.mu.Lock()
	defer l.server.mu.Unlock()
	l.server.links = slices.DeleteFunc(l.server.links, func(other *Link) bool { return other == l })
	return nil
}

// A request is one atomic step on the server.
type request struct {
	do func(*data) (any, error)
	// grows marks what a full server refuses, and inOrder what mustn't overtake others like it.
	grows, inOrder bool
}

// A fate is what will befall one request.
type fate struct {
	refusal                    error
	out, again, back           time.Duration
	dropped, repeated, unheard bool
}

// trip needs l.mu.
func (l *Link) trip() time.Duration {
	const usual = 500 * time.Microsecond
	return usual + time.Duration(l.random.Int64N(int64(usual+l.trouble.Delay)))
}

// admit draws a request's fate. Unless that is a refusal, the request is then pending.
func (l *Link) admit() fate {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.closed:
		return fate{refusal: errClosed}
	case l.trouble.Down:
		return fate{refusal: errDown}
	}
	l.pending.Add(1)
	befalls := func(chance float64) bool { return l.random.Float64() < chance }
	const longestRetryPause = 100 * time.Millisecond
	return fate{
		out: l.trip(), again: time.Duration(l.random.Int64N(int64(longestRetryPause))), back: l.trip(),
		dropped: befalls(l.trouble.DropRequests), repeated: befalls(l.trouble.Repeat), unheard: befalls(l.trouble.DropReplies),
	}
}

// send calls done once, from another goroutine, within the store's timeout unless the hub is frozen.
func (l *Link) send(r request, done func(any, error)) {
	l.frozen.Pass()
	fate := l.admit()
	if fate.refusal != nil {
		time.AfterFunc(time.Millisecond, func() { done(nil, fate.refusal) })
		return
	}
	answer := func(result any, err error) {
		defer l.pending.Done()
		l.frozen.Pass()
		done(result, err)
	}
	watchdog := time.AfterFunc(store.Config{}.WithDefaults().Timeout, func() { answer(nil, errTimeout) })
	if fate.dropped {
		return
	}
	line := &l.appends
	if !r.inOrder {
		line = new(simnet.Line)
	}
	line.Send(fate.out, func() {
		result, err := l.server.run(r)
		if fate.repeated {
			time.Sleep(fate.again)
			result, err = l.server.run(r)
		}
		time.AfterFunc(fate.back, func() {
			if !fate.unheard && watchdog.Stop() {
				answer(result, err)
			}
		})
	})
}

// wait sends a request and waits for its answer.
func (l *Link) wait(ctx context.Context, r request) (any, error) {
	defer l.frozen.Pass()
	if l.frozen.Pass(); ctx.Err() != nil {
		return nil, ctx.Err()
	}
	var result any
	answered := make(chan error, 1)
	l.send(r, func(got any, err error) {
		result = got
		answered <- err
	})
	select {
	case err := <-answered:
		return result, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// ask is wait for a request that has a result.
func ask[T any](ctx context.Context, l *Link, grows bool, do func(*data) (T, error)) (T, error) {
	result, err := l.wait(ctx, request{grows: grows, do: func(d *data) (any, error) { return do(d) }})
	typed, _ := result.(T)
	return typed, err
}

// change is wait for a request that has none.
func (l *Link) change(ctx context.Context, grows bool, do func(*data) error) error {
	_, err := l.wait(ctx, request{grows: grows, do: func(d *data) (any, error) { return nil, do(d) }})
	return err
}

// Shared implements store.Store.
func (l *Link) Shared() bool { return true }

// Ping implements store.Store.
func (l *Link) Ping(ctx context.Context) error {
	return l.change(ctx, true, func(*data) error { return nil })
}
