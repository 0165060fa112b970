package faults

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/witness"
)

// thinking is the least time between a player's moves.
const thinking = 40 * time.Millisecond

// The games of a league. In Jukebox a move that counts twice shows, and War has players move at once.
var fixtures = []client.Settings{
	{Game: "jukebox", Options: object{"goal": 8, "level": 4, "turnSeconds": 5}},
	{Game: "war", Options: object{"turnSeconds": 3}},
}

// A league plays game after game, with each game's clients spread over the hubs, and notes all that
// they are told.
type league struct {
	t      *testing.T
	hubs   []*hub
	api    *client.Client
	acks   atomic.Int64
	ending atomic.Bool
	games  errgroup.Group
	cancel context.CancelFunc

	mu      sync.Mutex
	records []*record
}

func startLeague(t *testing.T, rooms int, hubs ...*hub) *league {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	l := &league{t: t, hubs: hubs, api: via(hubs...), cancel: cancel}
	t.Cleanup(func() { _ = l.games.Wait() })
	for i := range rooms {
		l.games.Go(func() (err error) {
			for ; err == nil && !l.ending.Load(); i++ {
				err = l.playGame(ctx, i)
			}
			return err
		})
	}
	l.awaitPlay()
	return l
}

// awaitPlay waits for some more moves to be acknowledged.
func (l *league) awaitPlay() {
	l.t.Helper()
	enough := l.acks.Load() + 10
	eventually(l.t, "the league plays on", func() bool { return l.acks.Load() >= enough })
}

// finish lets the games in play end, and returns their records, with what the store has of each.
func (l *league) finish() []*record {
	l.t.Helper()
	l.ending.Store(true)
	defer time.AfterFunc(waitLimit, l.cancel).Stop()
	if err := l.games.Wait(); err != nil {
		l.t.Errorf("a game didn't end: %v", err)
	}
	wantRest(l.t, l.hubs...)
	addStored(l.t, l.hubs[0], l.records)
	return l.records
}

// wantWhole ends the league, which must have lost nothing.
func (l *league) wantWhole() {
	l.t.Helper()
	l.awaitPlay()
	for _, problem := range check(l.finish()) {
		l.t.Error(problem)
	}
}

// from returns a client that starts with the nth hub.
func (l *league) from(n int) *client.Client {
	first := n % len(l.api.Hubs)
	return &client.Client{HTTP: l.api.HTTP, Hubs: slices.Concat(l.api.Hubs[first:], l.api.Hubs[:first])}
}

func (l *league) playGame(ctx context.Context, n int) error {
	settings := fixtures[n%len(fixtures)]
	keys, err := witness.Insist(ctx, l.from(n), func(c *client.Client) (client.Keys, error) { return c.Create(ctx, settings) })
	if err != nil {
		return err
	}
	r := &record{code: keys.Code, game: settings.Game}
	l.mu.Lock()
	l.records = append(l.records, r)
	l.mu.Unlock()

	// The first client is the host, who watches.
	seats := []client.Seat{{Token: keys.HostToken}}
	for i := range seatsPerGame {
		seat, err := witness.Insist(ctx, l.from(n+i), func(c *client.Client) (client.Seat, error) { return c.Join(ctx, keys.Code, "") })
		if err != nil {
			return err
		}
		seats = append(seats, seat)
	}
	clients, ctx := errgroup.WithContext(ctx)
	for i, seat := range seats {
		clients.Go(func() error { return l.attend(ctx, l.from(n+i), r, seat) })
	}
	if err := clients.Wait(); err != nil {
		return fmt.Errorf("room %s: %w", r.code, err)
	}
	return nil
}

// attend follows a game to its end, as its host or as a player.
func (l *league) attend(ctx context.Context, c *client.Client, r *record, seat client.Seat) error {
	conn, err := witness.Insist(ctx, c, func(c *client.Client) (*client.Conn, error) { return c.Connect(ctx, r.code, seat.Token) })
	if err != nil {
		return err
	}
	defer conn.Close()
	for {
		message, err := conn.Next(ctx)
		if err != nil {
			return err
		}
		if seat.Member == "" && allAreWaiting(message.Room) {
			_, err := conn.Send(ctx, "start", object{"round": 1})
			if code := witness.Refusal(err); err != nil && code != "stale_round" && code != "too_few_players" {
				return err
			}
		}
		table := message.Table
		if table == nil {
			continue
		}
		r.noteShown(table)
		if table.Result != nil {
			return nil
		}
		if move := nextMove(table, slices.Index(table.Players, seat.Member)); move != nil {
			time.Sleep(thinking)
			if seq, err := conn.Move(ctx, table.ID, move); err == nil {
				r.noteAck(witness.Ack{Seq: seq, Type: "move", Member: seat.Member, Move: string(move)})
				l.acks.Add(1)
			} else if witness.Refusal(err) == "" {
				return err
			}
		}
	}
}

// allAreWaiting reports whether a game can start: a fault can keep a player away, who wouldn't be dealt in.
func allAreWaiting(room *client.Room) bool {
	return room != nil && room.Phase == "lobby" && !slices.ContainsFunc(room.Members, func(m client.Member) bool { return m.Away })
}

func nextMove(table *client.Table, seat int) json.RawMessage {
	switch b := boardOf(table); {
	case seat < 0:
	case table.Game == "jukebox" && b.Turn == seat:
		return fmt.Appendf(nil, `{"drop":%q}`, []string{"red", "blue"}[table.Now%2])
	case table.Game == "war" && !b.Ready[seat]:
		return fmt.Appendf(nil, `{"round":%d}`, b.Round)
	}
	return nil
}
