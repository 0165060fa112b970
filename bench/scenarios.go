package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"example.com/recess/internal/load"
)

const (
	seats        = 4
	movesPerRoom = 4 // a second
	// snapshotEvery is how many moves a hub lets a new room of four make between snapshots.
	snapshotEvery = 432
)

// A scenario is some work, done on a fresh server by each of its contenders.
type scenario struct {
	name       string
	contenders []contender
	embedded   bool
	run        func(*trial, context.Context) error
}

var everyone = []contender{recess, centrifugeRedis, centrifugeMemory, colyseus}

var scenarios = []scenario{
	{name: "rooms", contenders: append([]contender{recessDeltas}, everyone...), run: (*trial).rooms},
	{name: "sparse", contenders: []contender{recess}, run: (*trial).sparse},
	{name: "embedded", contenders: []contender{recess}, embedded: true, run: (*trial).embedded},
	{name: "neighbours", contenders: []contender{recess}, run: (*trial).neighbours},
	{name: "crowd", contenders: everyone, run: (*trial).crowd},
	{name: "rush", contenders: everyone, run: (*trial).rush},
	{name: "memory", contenders: append([]contender{centrifugeTuned}, everyone...), run: (*trial).memory},
	{name: "ladder", contenders: []contender{recess}, run: (*trial).ladder},
}

func (t *trial) smallRooms(group *load.Group, rooms int) stream {
	rooms = t.scaled(rooms)
	return stream{group: group, rooms: rooms, rate: float64(rooms * movesPerRoom)}
}

func (t *trial) rooms(ctx context.Context) error {
	empty, err := t.resident()
	if err != nil {
		return err
	}
	group := t.newGroup(seats)
	w, err := t.measure(ctx, "rooms-tenth", t.smallRooms(group, 50))
	if err != nil {
		return err
	}
	t.recordMoves(quietRows, w)

	rooms := t.smallRooms(group, 500)
	if err := age(ctx, rooms); err != nil {
		return err
	}
	if w, err = t.measure(ctx, "rooms", rooms); err != nil {
		return err
	}
	report := w.reports[0]
	t.recordMoves(usualRows, w)
	t.record(roomsBytes, float64(report.Bytes)/float64(report.Deliveries))
	if t.who.isHub() {
		t.record(roomsSnapshots, w.snapshots)
	} else {
		// The peers don't sync a disk before they answer, so their figure is the same in both rows.
		t.recordLatency(embeddedP99, report.Players.Percentile(99), report)
	}
	busy, err := t.resident()
	if err != nil {
		return err
	}
	t.record(busyMemory, (busy-empty)/float64(rooms.rooms*seats)/1024)
	if err := t.saveProfile(ctx, "rooms-heap", "heap"); err != nil {
		return err
	}

	rooms.rate *= 4
	if w, err = t.measure(ctx, "rooms-busy", rooms); err != nil {
		return err
	}
	t.recordMoves(busyRows, w)
	return nil
}

// age spreads the rooms evenly between one snapshot and the next, so that any window has its share of them.
func age(ctx context.Context, s stream) error {
	if err := s.group.Grow(ctx, s.rooms, 0); err != nil {
		return err
	}
	return s.group.Rush(func(room int) int { return room * snapshotEvery / s.rooms }, 2*time.Minute)
}

// sparse has five times the rooms share the same moves, since two cores can't make many more.
func (t *trial) sparse(ctx context.Context) error {
	rooms := t.smallRooms(t.newGroup(seats), 500)
	rooms.rooms *= 5
	w, err := t.measure(ctx, "sparse", rooms)
	if err != nil {
		return err
	}
	t.recordMoves(sparseRows, w)
	return nil
}

func (t *trial) embedded(ctx context.Context) error {
	w, err := t.measure(ctx, "embedded", t.smallRooms(t.newGroup(seats), 500))
	if err != nil {
		return err
	}
	t.recordLatency(embeddedP99, w.reports[0].Players.Percentile(99), w.reports[0])
	return nil
}

func (t *trial) crowd(ctx context.Context) error {
	crowd := stream{group: t.newGroup(seats), rooms: 1, spectatorsEach: t.scaled(500), rate: 10}
	w, err := t.measure(ctx, "crowd-tenth", crowd)
	if err != nil {
		return err
	}
	t.recordCPU(smallCrowdCPU, w, w.reports[0].Deliveries)
	t.recordLatency(smallCrowdLag, w.reports[0].Spectators.Percentile(99), w.reports[0])

	crowd.spectatorsEach = t.scaled(5000)
	if w, err = t.measure(ctx, "crowd", crowd); err != nil {
		return err
	}
	t.recordCPU(crowdCPU, w, w.reports[0].Deliveries)
	t.recordLatency(crowdLag, w.reports[0].Spectators.Percentile(99), w.reports[0])

	if w, err = t.measure(ctx, "crowd-beside", crowd, t.smallRooms(t.newGroup(seats), 100)); err != nil {
		return err
	}
	t.recordLatency(watchedP99, w.reports[0].Players.Percentile(99), w.reports[0])
	t.recordLatency(besideP99, w.reports[1].Players.Percentile(99), w.reports[1])
	return nil
}

func (t *trial) rush(ctx context.Context) error {
	// A lone player has no turn to wait for, so the rate holds however slow the server is.
	w, err := t.measure(ctx, "rush", stream{group: t.newGroup(1), rooms: 1, spectatorsEach: t.scaled(5000), rate: 100})
	if err != nil {
		return err
	}
	report := w.reports[0]
	lags, third := report.Spectators, len(report.Spectators)/3
	t.recordLatency(rushLag, lags.Percentile(99), report)
	early, late := lags[:third].Percentile(50), lags[len(lags)-third:].Percentile(50)
	// Of lags that were cut short, growth is unknown.
	cut := report.Unseen > 0
	t.results.add(rushGrowth, t.who, t.pair, sample{value: float64(late) / float64(early), atLeast: cut, atMost: cut})
	return nil
}

func (t *trial) memory(ctx context.Context) error {
	before, err := t.footprint(ctx)
	if err != nil {
		return err
	}
	group, rooms := t.newGroup(seats), t.scaled(2500)
	if err := group.Grow(ctx, rooms, 0); err != nil {
		return err
	}
	connections := float64(rooms * seats)
	report := group.Play(ctx, load.Run{Rate: connections / 2, Duration: 2 * time.Second, Timeout: 30 * time.Second})
	if report.Fault != nil || report.Unseen > 0 {
		return cmp.Or(report.Fault, fmt.Errorf("%d connections didn't get to move", report.Unseen))
	}
	after, err := t.footprint(ctx)
	if err != nil {
		return err
	}
	t.record(residentMemory, (after.resident-before.resident)/connections/1024)
	if after.live > 0 {
		t.record(liveMemory, (after.live-before.live)/connections/1024)
	}
	return t.saveProfile(ctx, "memory-heap", "heap")
}
