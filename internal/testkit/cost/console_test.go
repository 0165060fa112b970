package cost

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/centrifugal/fdelta"
	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
	"example.com/recess/internal/load"
	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/witness"
)

const (
	// The console is measured once the first games have ended, and those that follow have spread out.
	arenaWarmUp, arenaWindow = 25 * time.Second, 15 * time.Second
	// consoleRest is the page's pause between two requests.
	consoleRest = 300 * time.Millisecond
)

// BenchmarkConsole gives the bytes that the console fetches in an arena of 2,000, for docs/programmers/deltas.md.
func BenchmarkConsole(b *testing.B) {
	hub := hubtest.Start(b, "--address-limits=false", "--away-after", "1h")
	keys := startArena(b, hub, 2000)
	time.Sleep(arenaWarmUp)

	var received atomic.Int64
	console := &client.Client{Hubs: []string{hub.URL}, HTTP: load.CountingClient(&received)}
	var change struct{ Version, From, Delta string }
	var class []byte
	fetch := func() {
		err := console.Call(b.Context(), http.MethodGet, "/rooms/"+keys.Code+"/class?since="+change.Version, keys.HostToken, nil, &change)
		must(b, err)
		class, err = fdelta.Apply(class, []byte(change.Delta))
		must(b, err)
	}
	fetch()
	b.ReportMetric(float64(received.Swap(0))/1000, "first-KB")
	began, fetches, whole := time.Now(), 0.0, 0.0
	for ; time.Since(began) < arenaWindow; fetches++ {
		time.Sleep(consoleRest)
		fetch()
		whole += float64(len(class))
	}
	seconds := time.Since(began).Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(fetches/seconds, "fetches/s")
	b.ReportMetric(whole/1000/seconds, "whole-KB/s")
	b.ReportMetric(float64(received.Load())/1000/seconds, "changes-KB/s")
	b.ReportMetric(float64(received.Load())/whole, "ratio")
}

// startArena has everyone play games of three sets until the benchmark ends. Each finds a set about every 10 s.
func startArena(b *testing.B, hub *hubtest.Hub, players int) client.Keys {
	c := &client.Client{Hubs: []string{hub.URL}, HTTP: &http.Client{Transport: &http.Transport{MaxConnsPerHost: 64, MaxIdleConnsPerHost: 64}}}
	keys, err := c.Create(b.Context(), client.Settings{Game: "set", Format: "arena", Options: map[string]any{"target": 3}})
	must(b, err)
	seats := make([]*seat, players)
	var joining errgroup.Group
	joining.SetLimit(64)
	for i := range seats {
		joining.Go(func() error {
			joined, err := c.Join(b.Context(), keys.Code, fmt.Sprint("Pupil Number ", i))
			seats[i] = &seat{ctx: b.Context(), client: c, code: keys.Code, token: joined.Token}
			return err
		})
	}
	must(b, joining.Wait())
	must(b, c.Call(b.Context(), http.MethodPost, "/rooms/"+keys.Code+"/commands", keys.HostToken, map[string]string{"type": "start", "id": rand.Text()}, nil))
	var playing sync.WaitGroup
	b.Cleanup(playing.Wait)
	for _, s := range seats {
		playing.Go(func() {
			for s.ctx.Err() == nil {
				select {
				case <-time.After(mathrand.N(20 * time.Second)):
					if err := s.claimOverHTTP(); err != nil && s.ctx.Err() == nil {
						b.Error(err)
					}
				case <-s.ctx.Done():
				}
			}
		})
	}
	return keys
}

// claimOverHTTP takes a refusal for a rival's having been quicker.
func (s *seat) claimOverHTTP() error {
	table, err := s.table()
	var view struct{ Board []string }
	if err != nil || table.Phase == "over" {
		return err
	}
	if err := json.Unmarshal(table.View, &view); err != nil {
		return err
	}
	move := map[string]any{"id": rand.Text(), "type": "move", "table": table.ID, "move": moveOn(view.Board)}
	if err := s.client.Call(s.ctx, http.MethodPost, "/rooms/"+s.code+"/commands", s.token, move, nil); witness.Refusal(err) == "" {
		return err
	}
	return nil
}
