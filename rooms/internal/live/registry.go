// Package live runs the rooms that this hub has open. Each is a replica of the state, kept up with
// the log, and the clients who are shown it. No hub owns a room: any number run it side by side.
//
// One rule says who may touch a room: only a task in its mailbox. Exported methods post such a task,
// and may be called from anywhere but a task. Everything else is called from a task and never waits:
// what needs the store or much time runs on another goroutine, and posts its result.
//
// A move comes in by client.go, goes to the store in commands.go, comes back in follower.go, is
// applied in room.go, and leaves by audience.go and feed.go.
package live

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/recess/internal/mailbox"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/state"
)

const (
	// upkeepEvery is how often every open room is looked at.
	upkeepEvery = 250 * time.Millisecond
	// desertedAfter is longer than a page takes to reload, or to poll again.
	desertedAfter = 2 * time.Second
)

// Config is what rooms need. Only the limits may be zero, which lifts them.
type Config struct {
	Store store.Store
	// Shared is whether other hubs use the store too.
	Shared    bool
	Catalog   state.Catalog
	Directory Directory
	// Profiles may be nil, and tables then wait for a hub that has them.
	Profiles Profiles
	Log      *slog.Logger
	Metrics  *Metrics
	Refusals *refusal.Reporter
	// AtRest may be nil.
	AtRest AtRest
	// AwayAfter is how long a member may be unseen, and IdleAfter how long an unused room stays open.
	AwayAfter, IdleAfter time.Duration
	// CommandRate is a member's commands a second, MaxLog a room's entries, and MaxLogBytes their size.
	CommandRate, MaxLog, MaxLogBytes int
}

// hub is what all of one process's rooms share. It is safe for concurrent use.
type hub struct {
	Config
	id      string
	workers *mailbox.Workers
	// goroutines counts those that use the store.
	goroutines sync.WaitGroup
	// snapshotting has room for the one snapshot that may be made at a time.
	snapshotting chan struct{}
	// drained is closed once no more commands are taken.
	drained chan struct{}
	// lastEntry is when an entry of any room last came by pub/sub.
	lastEntry atomicTime
	stalls    stallWatch
}

func (h *hub) draining() bool {
	select {
	case <-h.drained:
		return true
	default:
		return false
	}
}

// A Registry is the set of open rooms. Its methods may be called concurrently.
type Registry struct {
	hub          *hub
	ctx          context.Context
	cancel, stop func()

	mu    sync.Mutex
	rooms map[string]*Room
}

// usage says whether a room may be closed. The registry's mutex guards it.
type usage struct {
	users    int
	released time.Time
	// deserted, which needs no mutex, is set while nobody has used the room for a moment.
	deserted atomic.Bool
}

// NewRegistry starts the upkeep of rooms. Close stops it.
func NewRegistry(config Config) *Registry {
	h := &hub{
		Config: config, id: secret.New()[:8], workers: mailbox.NewWorkers(),
		snapshotting: make(chan struct{}, 1), drained: make(chan struct{}),
	}
	h.stalls.lastBeat.store(time.Now())
	h.Catalog.ReportTo(func(game string, err error) { h.Log.Error("a game has a fault", "game", game, "error", err) })
	g := &Registry{hub: h, rooms: map[string]*Room{}, stop: sync.OnceFunc(func() { close(h.drained) })}
	g.ctx, g.cancel = context.WithCancel(context.Background())
	h.goroutines.Go(g.upkeep)
	return g
}

// Open returns a room, loading it if need be. It stays open until its Release is called.
func (g *Registry) Open(ctx context.Context, code string) (*Room, error) {
	room := g.hold(code)
	select {
	case <-room.opened:
	case <-ctx.Done():
		room.Release()
		return nil, refusal.ErrStoreAway
	}
	if room.openErr != nil {
		return nil, room.openErr
	}
	return room, nil
}

func (g *Registry) hold(code string) *Room {
	g.mu.Lock()
	defer g.mu.Unlock()
	room := g.rooms[code]
	if room != nil && room.replica.ended() != nil {
		g.remove(room)
		room = nil
	}
	if room == nil {
		room = newRoom(g, code)
		g.rooms[code] = room
		g.hub.goroutines.Go(room.open)
	}
	room.usage.users++
	return room
}

// Release undoes Registry.Open.
func (r *Room) Release() {
	r.registry.mu.Lock()
	defer r.registry.mu.Unlock()
	r.usage.users--
	r.usage.released = time.Now()
}

// remove needs g.mu, so that the room stops listening before a successor starts.
func (g *Registry) remove(room *Room) {
	delete(g.rooms, room.Code())
	room.follower.stopListening()
	room.mailbox.Post(func() { room.end(refusal.ErrStoreAway) })
}

// Len returns how many rooms are open.
func (g *Registry) Len() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return len(g.rooms)
}

func (g *Registry) all() []*Room {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Collect(maps.Values(g.rooms))
}

func (g *Registry) upkeep() {
	ticker := time.NewTicker(min(upkeepEvery, g.hub.AwayAfter/4))
	defer ticker.Stop()
	for {
		select {
		case <-g.ctx.Done():
			return
		case <-ticker.C:
		}
		g.hub.stalls.beat(time.Now())
		g.removeUnused(time.Now().Add(-g.hub.IdleAfter))
		for _, room := range g.all() {
			room.mailbox.RunOrPost(room.upkeep)
		}
		if g.Len() == 0 {
			g.hub.workers.DismissIdle()
		}
	}
}

func (g *Registry) removeUnused(since time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, room := range g.rooms {
		room.usage.deserted.Store(room.usage.users == 0 && time.Since(room.usage.released) > desertedAfter)
		needed := room.homework.running.Load() || room.reports.pending.Load()
		if room.replica.ended() != nil || room.usage.users == 0 && room.usage.released.Before(since) && room.loaded() && !needed {
			g.remove(room)
		}
	}
}

// Drain takes no more commands, releases those who are polling, and waits for the commands in
// flight to be answered.
func (g *Registry) Drain(ctx context.Context) {
	g.stop()
	ticker := time.NewTicker(5 * time.Millisecond)
	defer ticker.Stop()
	for slices.ContainsFunc(g.all(), (*Room).busy) {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// Draining reports whether Drain has been called.
func (g *Registry) Draining() bool { return g.hub.draining() }

// Close ends every room's replica, and returns when nothing is using the store.
func (g *Registry) Close() {
	g.cancel()
	for _, room := range g.all() {
		room.mailbox.Call(func() { room.end(refusal.ErrStoreAway) })
	}
	g.hub.goroutines.Wait()
	g.removeUnused(time.Now())
	g.hub.workers.Stop()
}
