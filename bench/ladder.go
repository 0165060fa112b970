package main

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
	"example.com/recess/internal/load"
)

// A round this short has every table end within seconds of the others, which is when a pupil is
// sent the most.
var shortLadder = client.Settings{Game: "set", Format: "ladder", Options: map[string]any{"target": 3}}

// ladder plays a competition's first round on two hubs, then opens it on a third.
func (t *trial) ladder(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	if _, err := t.startHub(ctx); err != nil {
		return err
	}
	api := &client.Client{Hubs: t.hubs, HTTP: load.NewHTTPClient()}
	keys, err := api.Create(ctx, shortLadder)
	if err != nil {
		return err
	}
	host, err := api.Connect(ctx, keys.Code, keys.HostToken)
	if err != nil {
		return err
	}
	defer host.Close()
	pupils, err := seatPupils(ctx, t.hubs, keys.Code, max(2, t.scaled(1000)))
	defer pupils.leave()
	if err != nil {
		return err
	}
	// The teacher lets the last arrivals settle.
	time.Sleep(time.Second)
	if err := t.playRound(ctx, host, pupils); err != nil {
		return err
	}
	return t.reopen(ctx, keys)
}

func (t *trial) playRound(ctx context.Context, host *client.Conn, pupils []pupil) error {
	playing, playCtx := errgroup.WithContext(ctx)
	playing.Go(func() error { return t.saveProfile(ctx, "ladder", "profile?seconds=3") })
	for i := range pupils {
		pupils[i].received.Store(0)
		playing.Go(func() error { return pupils[i].play(playCtx) })
	}
	start := time.Now()
	playing.Go(func() error {
		_, err := host.Send(playCtx, "start", nil)
		if err == nil {
			t.record(ladderPaired, milliseconds(time.Since(start)))
		}
		return err
	})
	if err := playing.Wait(); err != nil {
		return err
	}
	var slowest time.Duration
	var busiest float64
	for i := range pupils {
		p := &pupils[i]
		slowest = max(slowest, p.seatedAt.Sub(start))
		busiest = max(busiest, float64(p.receivedInPlay)/p.finishedAt.Sub(start).Seconds())
	}
	t.record(ladderSeated, milliseconds(slowest))
	t.record(ladderTraffic, busiest/1000)
	return nil
}

func (t *trial) reopen(ctx context.Context, keys client.Keys) error {
	fresh, err := t.startHub(ctx)
	if err != nil {
		return err
	}
	api := &client.Client{Hubs: []string{fresh}, HTTP: load.NewHTTPClient()}
	start := time.Now()
	conn, err := api.Connect(ctx, keys.Code, keys.HostToken)
	if err != nil {
		return err
	}
	t.record(ladderReopened, milliseconds(time.Since(start)))
	return conn.Close()
}
