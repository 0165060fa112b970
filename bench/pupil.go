package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"example.com/recess/client"
	"example.com/recess/games"
	"example.com/recess/games/set"
	"example.com/recess/internal/load"
)

// A pupil plays SET in a competition, and counts what they are sent.
type pupil struct {
	member   string
	conn     *client.Conn
	received atomic.Int64 // bytes off the wire

	seatedAt, finishedAt time.Time
	receivedInPlay       int64
}

type pupils []pupil

// seatPupils spreads them over the hubs. They must leave, even after an error.
func seatPupils(ctx context.Context, hubs []string, code string, count int) (pupils, error) {
	api, all := &client.Client{Hubs: hubs, HTTP: load.NewHTTPClient()}, make(pupils, count)
	return all, load.InParallel(ctx, count, func(ctx context.Context, i int) error {
		return all[i].join(ctx, api, hubs[i%len(hubs)], code)
	})
}

func (all pupils) leave() {
	for i := range all {
		if conn := all[i].conn; conn != nil {
			_ = conn.Close()
		}
	}
}

func (p *pupil) join(ctx context.Context, api *client.Client, hub, code string) error {
	seat, err := api.Join(ctx, code, "")
	if err != nil {
		return err
	}
	p.member = seat.Member
	own := client.Client{Hubs: []string{hub}, HTTP: load.CountingClient(&p.received)}
	p.conn, err = own.Connect(ctx, code, seat.Token)
	return err
}

// play follows the pupil's table to its end. Whoever has the first seat finds a set about once a second.
func (p *pupil) play(ctx context.Context) error {
	for lastTurn := -1; ; {
		message, err := p.conn.Next(ctx)
		if err != nil {
			return fmt.Errorf("wait for a table: %w", err)
		}
		table := message.Table
		if table == nil || !slices.Contains(table.Players, p.member) {
			continue
		}
		if p.seatedAt.IsZero() {
			p.seatedAt = time.Now()
		}
		if table.Phase == "over" {
			p.finishedAt, p.receivedInPlay = time.Now(), p.received.Load()
			return nil
		}
		if table.Players[0] == p.member {
			if lastTurn, err = p.move(ctx, table, lastTurn); err != nil {
				return err
			}
		}
	}
}

// move plays the table's turn unless it has been played, and returns the latest turn played.
func (p *pupil) move(ctx context.Context, table *client.Table, lastTurn int) (int, error) {
	chance := func(int) *games.Rand { return games.NewRand(p.member) }
	plan, ok := set.Game{}.Bot(games.Sight{Level: 1, View: table.View, Rand: chance})
	if !ok || plan.Turn <= lastTurn {
		return lastTurn, nil
	}
	time.Sleep(time.Second/2 + rand.N(time.Second))
	_, err := p.conn.Move(ctx, table.ID, plan.Move)
	return plan.Turn, err
}
