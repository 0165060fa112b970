package faults

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/faultproxy"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/witness"
)

var (
	chaosFaults = flag.Int("faults", len(mishaps), "how many faults TestChaos causes")
	chaosSeed   = flag.Uint64("seed", 1, "the seed that picks TestChaos's faults")
	chaosRooms  = flag.Int("rooms", 4, "how many games TestChaos plays at a time")
)

// A mishap is one kind of fault. It befalls a hub, that hub's link to Redis, or Redis.
type mishap struct {
	name        string
	begin, mend func(*hub, *redistest.Server)
	// halts means that some play must wait for the mend, so recovery is timed from there.
	halts bool
}

func onHub(do func(*hub)) func(*hub, *redistest.Server) {
	return func(h *hub, _ *redistest.Server) { do(h) }
}

func onRedis(do func(*redistest.Server)) func(*hub, *redistest.Server) {
	return func(_ *hub, redis *redistest.Server) { do(redis) }
}

var (
	restartHub = onHub((*hub).Restart)
	healLink   = onHub(func(h *hub) { h.link.Heal() })
)

// Those that befall Redis come first, and are mended first, since a hub can't start without it.
var mishaps = []mishap{
	{"Redis killed", onRedis((*redistest.Server).Kill), onRedis((*redistest.Server).Restart), true},
	{"Redis frozen", onRedis((*redistest.Server).Freeze), onRedis((*redistest.Server).Thaw), true},
	{"link refused", onHub(func(h *hub) { h.link.Refuse(faultproxy.All) }), healLink, true},
	{"link cut", onHub(func(h *hub) { h.link.Cut(faultproxy.All) }), healLink, false},
	{"link delayed 100 ms", onHub(func(h *hub) { h.link.Delay(100*time.Millisecond, 100*time.Millisecond) }), healLink, false},
	{"subscriber silent", onHub(func(h *hub) { h.link.Silence(faultproxy.Subscribers) }), healLink, false},
	{"reply lost", onHub(func(h *hub) { h.link.LoseReply(`"type":"move"`) }), healLink, false},
	{"hub frozen", onHub((*hub).Freeze), onHub((*hub).Thaw), true},
	{"hub killed", onHub((*hub).Kill), restartHub, false},
	{"hub stopped", onHub(func(h *hub) { h.Terminate(); equal(h.t, "the exit code", h.Wait(), 0) }), restartHub, false},
}

const redisMishaps = 2

// chaos causes faults while a league plays, and times how soon a room of its own recovers from each.
type chaos struct {
	t      *testing.T
	random *rand.Rand
	redis  *redistest.Server
	league *league
	probe  client.Keys
	locked bool

	counts     map[string]int
	recoveries map[string][]time.Duration
}

func TestChaos(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t, "--appendfsync", "always")
	hubs := startLinkedHubs(t, redis, 3, "--address-limits=false")
	c := &chaos{
		t: t, random: rand.New(rand.NewPCG(*chaosSeed, 0)), redis: redis, league: startLeague(t, *chaosRooms, hubs...),
		probe: create(t, hubs[0], endless), counts: map[string]int{}, recoveries: map[string][]time.Duration{},
	}
	start := time.Now()
	// Every kind comes once before any comes again.
	var kinds []int
	for len(kinds) < *chaosFaults {
		kinds = append(kinds, c.random.Perm(len(mishaps))...)
	}
	for kinds = kinds[:*chaosFaults]; len(kinds) > 0; {
		together := 1
		if len(kinds) > 1 && kinds[0] != kinds[1] && max(kinds[0], kinds[1]) >= redisMishaps && c.random.IntN(3) == 0 {
			together = 2
		}
		c.cause(slices.Sorted(slices.Values(kinds[:together])))
		kinds = kinds[together:]
	}
	records := c.league.finish()
	problems := check(records)
	for _, problem := range problems {
		t.Error(problem)
	}
	t.Logf("seed %d, %v:\n%s", *chaosSeed, time.Since(start).Round(time.Second), c.report(records, problems))
}

// cause brings about one fault or two at once, each to a different hub, and mends them.
func (c *chaos) cause(kinds []int) {
	first, hubs := c.random.IntN(len(c.league.hubs)), c.league.hubs
	hold := time.Duration(100+c.random.IntN(500)) * time.Millisecond
	if c.random.IntN(25) == 0 {
		hold = 9 * time.Second // Clients, hubs and the store all give up within this.
	}
	watchers := c.watchProbe(first)
	defer func() {
		for _, watcher := range watchers {
			_ = watcher.Close()
		}
	}()
	alone := len(kinds) == 1

	since := time.Now()
	for i, kind := range kinds {
		c.counts[mishaps[kind].name]++
		mishaps[kind].begin(hubs[(first+i)%len(hubs)], c.redis)
	}
	m := mishaps[kinds[0]]
	if alone && !m.halts {
		c.recoveries[m.name] = append(c.recoveries[m.name], c.converge(watchers).Sub(since))
	}
	time.Sleep(hold - time.Since(since))
	for i, kind := range kinds {
		mishaps[kind].mend(hubs[(first+i)%len(hubs)], c.redis)
	}
	since = time.Now()
	if recovered := c.converge(watchers); alone && m.halts {
		c.recoveries[m.name] = append(c.recoveries[m.name], recovered.Sub(since))
	}
	c.league.awaitPlay()
}

// watchProbe connects to the probe room by each hub, from the first on.
func (c *chaos) watchProbe(first int) (watchers []*client.Conn) {
	ctx := patiently(c.t)
	for i := range c.league.hubs {
		conn, err := witness.Insist(ctx, c.league.from(first+i), func(api *client.Client) (*client.Conn, error) {
			return api.Connect(ctx, c.probe.Code, c.probe.HostToken)
		})
		must(c.t, err)
		watchers = append(watchers, conn)
	}
	return watchers
}

// converge gives a command by the last hub, which has no fault of its own, and returns when every
// watcher has seen it.
func (c *chaos) converge(watchers []*client.Conn) time.Time {
	ctx := patiently(c.t)
	c.locked = !c.locked
	seq, err := watchers[len(watchers)-1].Send(ctx, "lock", object{"locked": c.locked})
	must(c.t, err)
	for _, watcher := range watchers {
		for message := (client.Message{}); message.Room == nil || message.Room.Seq < seq; {
			message, err = watcher.Next(ctx)
			must(c.t, err)
		}
	}
	return time.Now()
}

func (c *chaos) report(records []*record, problems []string) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "fault\tcaused\ttimed\tmedian recovery\tslowest")
	for _, name := range slices.Sorted(maps.Keys(c.counts)) {
		fmt.Fprintf(table, "%s\t%d", name, c.counts[name])
		if times := slices.Sorted(slices.Values(c.recoveries[name])); len(times) > 0 {
			fmt.Fprintf(table, "\t%d\t%d ms\t%d ms\n", len(times), times[len(times)/2].Milliseconds(), times[len(times)-1].Milliseconds())
		} else {
			fmt.Fprint(table, "\t0\t\t\n")
		}
	}
	_ = table.Flush()
	views, retries := 0, 0
	for _, r := range records {
		views += len(r.shown)
		seen := map[string]bool{}
		for _, entry := range r.log {
			if entry.ID != "" && seen[entry.ID] {
				retries++
			}
			seen[entry.ID] = true
		}
	}
	fmt.Fprintf(&text, "%d faults, %d games, %d moves acknowledged, %d commands stored again by a retry, %d views checked, %d problems",
		*chaosFaults, len(records), c.league.acks.Load(), retries, views, len(problems))
	return text.String()
}
