package simulation

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"example.com/recess/classes"
	"example.com/recess/client"
	"example.com/recess/internal/catalog"
	"example.com/recess/internal/testkit/simnet"
	"example.com/recess/internal/testkit/simstore"
	"example.com/recess/players"
	"example.com/recess/rooms"
	"example.com/recess/web"
)

// A hub is a machine, on which one process follows another.
type hub struct {
	name       string
	store      *simstore.Server
	random     *rand.Rand
	clockAhead atomic.Int64
	process    atomic.Pointer[process]
	dials      atomic.Int64
}

// A process is the hub's real parts, put together as internal/cli does.
type process struct {
	frozen   simnet.Gate
	link     *simstore.Link
	listener *simnet.Listener
	rooms    *rooms.Service
	server   *http.Server
}

func (h *hub) setClock(ahead time.Duration) { h.clockAhead.Store(int64(ahead)) }

func (h *hub) start() {
	p := &process{}
	p.link, p.listener = h.store.Connect(h.random.Uint64(), &p.frozen), simnet.Listen(&p.frozen)
	profiles := players.New(p.link, players.Config{NoAddressLimits: true})
	p.rooms = rooms.New(p.link, rooms.Config{
		Games: catalog.All(), Log: slog.New(slog.DiscardHandler), Profiles: profiles.Results, NoAddressLimits: true,
		Now: func() time.Time { return time.Now().Add(time.Duration(h.clockAhead.Load())) },
	})
	config := web.Config{PublicURL: func() string { return "http://" + h.name }, Players: profiles}
	p.server = &http.Server{Handler: web.Handler(p.rooms, classes.New(p.rooms), config)}
	go p.server.Serve(p.listener) //nolint:errcheck // It fails when the listener is closed.
	h.process.Store(p)
}

// kill can't end goroutines. It cuts off all their ways out, and then has them stop unheard.
func (h *hub) kill() {
	p := h.process.Load()
	p.link.Sever()
	_ = p.listener.Close()
	p.listener.Cut()
	go p.stop()
}

// stop is what SIGTERM does.
func (p *process) stop() {
	ctx, cancel := context.WithTimeout(context.Background(), 6*time.Second)
	defer cancel()
	p.rooms.Drain(ctx)
	time.AfterFunc(time.Second, p.listener.Cut)
	_ = p.server.Shutdown(context.Background())
	p.rooms.Close()
	_ = p.link.Close()
}

// dial gives connections latencies of 1 to 40 ms in turn.
func (h *hub) dial() (net.Conn, error) {
	latency := time.Duration(1+h.dials.Add(13)%40) * time.Millisecond
	time.Sleep(latency)
	return h.process.Load().listener.Dial(latency)
}

// clientOf returns a client that tries the hubs in the given order.
func clientOf(hubs ...*hub) *client.Client {
	c := &client.Client{HTTP: &http.Client{Transport: &http.Transport{
		DisableKeepAlives: true, DisableCompression: true,
		DialContext: func(_ context.Context, _, address string) (net.Conn, error) {
			return hubs[slices.IndexFunc(hubs, func(h *hub) bool { return address == h.name+":80" })].dial()
		},
	}}}
	for _, h := range hubs {
		c.Hubs = append(c.Hubs, "http://"+h.name)
	}
	return c
}
