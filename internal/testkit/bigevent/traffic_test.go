// Package bigevent measures, from outside a real hub, what an event sends to those who play in it and watch it.
package bigevent

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
	"example.com/recess/internal/load"
	"example.com/recess/internal/testkit/hubtest"
)

func TestMain(m *testing.M) { hubtest.Main(m) }

const (
	spectators = 5000
	// In the round that is measured, games end evenly over this time.
	roundTime = 20 * time.Second
	// pollEvery is the pace of the standings' page.
	pollEvery = 5 * time.Second
)

// theSet is on top of every deal, and whoever takes it wins.
var theSet = []string{"0000", "1111", "2222"}

// BenchmarkTraffic gives the figures of docs/programmers/benchmarks.md. Run it with -benchtime 1x.
func BenchmarkTraffic(b *testing.B) {
	for _, field := range []int{200, 2000} {
		b.Run(fmt.Sprint("field=", field), func(b *testing.B) {
			ctx, cancel := context.WithTimeout(b.Context(), 3*time.Minute)
			defer cancel()
			e := openEvent(ctx, b, field)
			must(b, e.playRound(ctx, 1, 0))
			wall := newDevice(b, e.hub)
			must(b, wall.connect(ctx, e.keys.WatchID, ""))
			crowd := make([]*device, spectators)
			for i := range crowd {
				crowd[i] = newDevice(b, e.hub)
			}
			for _, d := range slices.Concat(e.entrants, []*device{wall}) {
				d.received.Store(0)
			}

			began := time.Now()
			group, during := errgroup.WithContext(ctx)
			for i, spectator := range crowd {
				group.Go(func() error { return e.watch(during, spectator, began.Add(pollEvery*time.Duration(i)/spectators)) })
			}
			group.Go(func() error { return e.playRound(during, 2, roundTime) })
			must(b, group.Wait())

			report(b, "entrant", e.entrants)
			report(b, "spectator", crowd)
			b.ReportMetric(float64(wall.received.Load()), "wall-B")
			b.ReportMetric(time.Since(began).Seconds(), "round-s")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func report(b *testing.B, who string, devices []*device) {
	received := make([]int64, len(devices))
	for i, d := range devices {
		received[i] = d.received.Load()
	}
	slices.Sort(received)
	b.ReportMetric(float64(received[len(received)/2]), who+"-median-B")
	b.ReportMetric(float64(received[len(received)-1]), who+"-most-B")
}

type event struct {
	hub      string
	keys     client.Keys
	host     *device
	entrants []*device
}

// openEvent returns once everyone has signed up, checked in and connected.
func openEvent(ctx context.Context, b *testing.B, field int) *event {
	hub := hubtest.Start(b, "--address-limits=false").URL
	e := &event{hub: hub, host: newDevice(b, hub)}
	divisions := []string{"Under 12", "Open"}
	must(b, e.host.Call(ctx, http.MethodPost, "/rooms", "", map[string]any{
		"game": "set", "options": map[string]any{"deck": theSet, "target": 1}, "format": "swiss", "final": 8, "title": "Spring Open",
		"openStandings": true, "event": map[string]any{"startsAt": time.Now().Add(time.Minute).UnixMilli(), "divisions": divisions},
	}, &e.keys))
	must(b, e.host.connect(ctx, e.keys.Code, e.keys.HostToken))
	var group errgroup.Group
	group.SetLimit(50)
	for i := range field {
		entrant := newDevice(b, hub)
		e.entrants = append(e.entrants, entrant)
		group.Go(func() error { return e.enter(ctx, entrant, fmt.Sprint("Entrant ", i), divisions[i%2]) })
	}
	must(b, group.Wait())
	return e
}

func (e *event) enter(ctx context.Context, entrant *device, name, division string) error {
	var entry struct {
		SeatCode string `json:"seatCode"`
	}
	path := "/rooms/" + e.keys.Code
	if err := entrant.Call(ctx, http.MethodPost, path+"/entries", "", map[string]string{"name": name, "division": division}, &entry); err != nil {
		return err
	}
	if err := entrant.Call(ctx, http.MethodPost, path+"/members", "", entry, &entrant.seat); err != nil {
		return err
	}
	return entrant.connect(ctx, e.keys.Code, entrant.seat.Token)
}

// playRound returns once every entrant has heard that the round is over.
func (e *event) playRound(ctx context.Context, round int, over time.Duration) error {
	if _, err := e.host.conn.Send(ctx, "start", nil); err != nil {
		return err
	}
	began := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for i, entrant := range e.entrants {
		group.Go(func() error {
			return entrant.play(ctx, round, began.Add(over*time.Duration(i)/time.Duration(len(e.entrants))))
		})
	}
	return group.Wait()
}

// watch does what the standings' page does for the length of a round.
func (e *event) watch(ctx context.Context, spectator *device, from time.Time) error {
	for since := time.Duration(0); since < roundTime; since += pollEvery {
		time.Sleep(time.Until(from.Add(since)))
		var page struct{ Total int }
		if err := spectator.Call(ctx, http.MethodGet, "/rooms/"+e.keys.WatchID+"/standings", "", nil, &page); err != nil {
			return err
		}
		if page.Total != len(e.entrants) {
			return fmt.Errorf("the standings have %d of %d entrants", page.Total, len(e.entrants))
		}
	}
	return nil
}

// A device has connections of its own, and counts every byte that arrives on them.
type device struct {
	client.Client
	b        *testing.B
	received atomic.Int64
	seat     client.Seat
	conn     *client.Conn
}

func newDevice(b *testing.B, hub string) *device {
	d := &device{b: b}
	d.Client = client.Client{Hubs: []string{hub}, HTTP: load.CountingClient(&d.received)}
	b.Cleanup(d.HTTP.CloseIdleConnections)
	return d
}

func (d *device) connect(ctx context.Context, code, token string) (err error) {
	if d.conn, err = d.Connect(ctx, code, token); err == nil {
		d.b.Cleanup(func() { _ = d.conn.Close() })
	}
	return err
}

// play wins at the given moment if the device has its table's first seat, and otherwise looks on.
func (d *device) play(ctx context.Context, round int, at time.Time) error {
	for claimed := false; ; {
		message, err := d.conn.Next(ctx)
		if err != nil || message.Room != nil && message.Room.Round == round && message.Room.Phase == "between" {
			return err
		}
		if table := message.Table; !claimed && table != nil && table.Phase == "playing" && table.Players[0] == d.seat.Member {
			claimed = true
			time.Sleep(time.Until(at))
			if _, err := d.conn.Move(ctx, table.ID, map[string]any{"claim": theSet}); err != nil {
				return err
			}
		}
	}
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
