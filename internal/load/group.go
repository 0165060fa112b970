package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// A Group is rooms of one size, which take turns to move. Only Progress may be called concurrently.
type Group struct {
	// NewAudience may be replaced before there are spectators, to have them read another way.
	NewAudience func(Game) Audience

	server  Server
	players int
	rooms   []*room
	next    int // the room that moves next
}

// NewGroup returns a group with no rooms yet, which must be closed.
func NewGroup(server Server, playersEach int) *Group {
	client := NewHTTPClient()
	newAudience := func(game Game) Audience { return &viewers{game: game, client: client} }
	return &Group{NewAudience: newAudience, server: server, players: playersEach}
}

// Grow opens rooms and connects spectators, until there are this many rooms with this many each.
func (g *Group) Grow(ctx context.Context, rooms, spectatorsEach int) error {
	opened := make([]*room, max(0, rooms-len(g.rooms)))
	err := InParallel(ctx, len(opened), func(ctx context.Context, i int) error {
		game, seats, err := g.server.Open(ctx, g.players)
		if err != nil {
			return fmt.Errorf("open a room: %w", err)
		}
		opened[i] = newRoom(game, seats)
		return nil
	})
	g.rooms = append(g.rooms, slices.DeleteFunc(opened, func(r *room) bool { return r == nil })...)
	if err != nil || spectatorsEach == 0 {
		return err
	}

	var places []Audience
	for _, r := range g.rooms {
		if r.audience == nil {
			r.audience = g.NewAudience(r.game)
		}
		places = append(places, slices.Repeat([]Audience{r.audience}, max(0, spectatorsEach-r.audience.Tally().Viewers))...)
	}
	return InParallel(ctx, len(places), func(ctx context.Context, i int) error {
		if err := places[i].Watch(ctx); err != nil {
			return fmt.Errorf("connect a spectator: %w", err)
		}
		return nil
	})
}

// A Run is a number of moves, evenly spaced.
type Run struct {
	// Rate is moves a second, over all of a group's rooms.
	Rate     float64
	Duration time.Duration
	// Timeout is how long after the last move to wait for everyone to see them all.
	Timeout time.Duration
}

// Moves is how many moves the run makes.
func (r Run) Moves() int { return max(1, int(r.Rate*r.Duration.Seconds()+0.5)) }

// Play makes the run's moves on schedule, however the server keeps up, or until ctx ends.
func (g *Group) Play(ctx context.Context, run Run) Report {
	before, start := g.standings(), time.Now()
	for i := range run.Moves() {
		due := start.Add(time.Duration(float64(i) / run.Rate * float64(time.Second)))
		if !sleep(ctx, time.Until(due)) {
			break
		}
		g.rooms[g.next].schedule(due)
		g.next = (g.next + 1) % len(g.rooms)
	}
	g.awaitMoves(run.Timeout)
	return summarize(before, g.standings())
}

// Rush has each room make some moves as fast as it can. They may differ by the room's place in the group.
func (g *Group) Rush(moves func(room int) int, timeout time.Duration) error {
	before, now := g.standings(), time.Now()
	for i, r := range g.rooms {
		for range moves(i) {
			r.schedule(now)
		}
	}
	g.awaitMoves(timeout)
	report := summarize(before, g.standings())
	if report.Unseen > 0 {
		return cmp.Or(report.Fault, fmt.Errorf("%d moves weren't made in %v", report.Unseen, timeout))
	}
	return report.Fault
}

func (g *Group) awaitMoves(timeout time.Duration) {
	for giveUp := time.Now().Add(timeout); time.Now().Before(giveUp); time.Sleep(5 * time.Millisecond) {
		if scheduled, completed := g.Progress(); completed == scheduled {
			return
		}
	}
}

// Progress counts, over all runs, the moves that have fallen due and those that everyone has seen.
func (g *Group) Progress() (scheduled, completed int) {
	for _, r := range g.rooms {
		s := r.standing()
		scheduled, completed = scheduled+len(s.due), completed+s.completed()
	}
	return scheduled, completed
}

func (g *Group) standings() []standing {
	standings := make([]standing, len(g.rooms))
	for i, r := range g.rooms {
		standings[i] = r.standing()
	}
	return standings
}

// Close drops every socket.
func (g *Group) Close() {
	for _, r := range g.rooms {
		r.close()
	}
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
