package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// A Group is rooms of one size, which take turns to move. Only Progress may be called concurrently.
type Group struct {
	server  Server
	players int
	rooms   []*room
	next    int // the room that moves next
	meter   meter
	readers sync.WaitGroup
}

// A meter counts for a whole group.
type meter struct {
	scheduled, completed atomic.Int64
	deliveries, bytes    atomic.Int64
	fault                atomic.Pointer[error]
}

// fail keeps the first error that isn't nil.
func (m *meter) fail(err error) {
	if err != nil {
		m.fault.CompareAndSwap(nil, new(err))
	}
}

// NewGroup returns a group with no rooms yet, which must be closed.
func NewGroup(server Server, playersEach int) *Group {
	return &Group{server: server, players: playersEach}
}

// Grow opens rooms and connects spectators, until there are this many rooms with this many each.
func (g *Group) Grow(ctx context.Context, rooms, spectatorsEach int) error {
	opened := make([]*room, max(0, rooms-len(g.rooms)))
	err := InParallel(ctx, len(opened), func(ctx context.Context, i int) error {
		game, sockets, err := g.server.Open(ctx, g.players)
		if err != nil {
			return fmt.Errorf("open a room: %w", err)
		}
		opened[i] = &room{game: game, meter: &g.meter}
		for _, ws := range sockets {
			opened[i].add(ws, players, &g.readers)
		}
		return nil
	})
	g.rooms = append(g.rooms, slices.DeleteFunc(opened, func(r *room) bool { return r == nil })...)
	if err != nil {
		return err
	}

	var places []*room
	for _, r := range g.rooms {
		places = append(places, slices.Repeat([]*room{r}, max(0, spectatorsEach-len(r.sockets[spectators])))...)
	}
	return InParallel(ctx, len(places), func(ctx context.Context, i int) error {
		ws, err := places[i].game.Watch(ctx)
		if err != nil {
			return fmt.Errorf("connect a spectator: %w", err)
		}
		places[i].add(ws, spectators, &g.readers)
		return nil
	})
}

// A Run is a number of moves, evenly spaced.
type Run struct {
	// Rate is moves a second, over all of a group's rooms.
	Rate     float64
	Duration time.Duration
	// Patience is how long after the last move to wait for everyone to see them all.
	Patience time.Duration
}

// Moves is how many moves the run makes.
func (r Run) Moves() int { return max(1, int(r.Rate*r.Duration.Seconds()+0.5)) }

// Play makes the run's moves on schedule, however the server keeps up, or until ctx ends.
func (g *Group) Play(ctx context.Context, run Run) Report {
	deliveries, bytes := g.meter.deliveries.Load(), g.meter.bytes.Load()
	start := time.Now()
	for i := range run.Moves() {
		due := start.Add(time.Duration(float64(i) / run.Rate * float64(time.Second)))
		if !sleep(ctx, time.Until(due)) {
			break
		}
		g.rooms[g.next].schedule(due)
		g.next = (g.next + 1) % len(g.rooms)
	}
	for giveUp := time.Now().Add(run.Patience); time.Now().Before(giveUp); time.Sleep(5 * time.Millisecond) {
		if scheduled, completed := g.Progress(); completed == scheduled {
			break
		}
	}

	report := summarize(g.rooms, start)
	report.Deliveries = int(g.meter.deliveries.Load() - deliveries)
	report.Bytes = g.meter.bytes.Load() - bytes
	if fault := g.meter.fault.Load(); fault != nil {
		report.Fault = *fault
	}
	return report
}

// Progress counts, over all runs, the moves that have fallen due and those that everyone has seen.
func (g *Group) Progress() (scheduled, completed int64) {
	completed = g.meter.completed.Load()
	return g.meter.scheduled.Load(), completed
}

// Close drops every socket.
func (g *Group) Close() {
	for _, r := range g.rooms {
		closeAll(r.sockets[players])
		closeAll(r.sockets[spectators])
	}
	g.readers.Wait()
}

// InParallel runs n jobs, a few at a time, until one fails.
func InParallel(ctx context.Context, n int, job func(ctx context.Context, i int) error) error {
	group, jobs := errgroup.WithContext(ctx)
	group.SetLimit(openers)
	for i := 0; i < n && jobs.Err() == nil; i++ {
		group.Go(func() error {
			ctx, cancel := context.WithTimeout(jobs, 30*time.Second)
			defer cancel()
			return job(ctx, i)
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// sleep reports whether ctx is still alive.
func sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
