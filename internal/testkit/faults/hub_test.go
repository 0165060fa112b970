package faults

import (
	"context"
	"flag"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/faultproxy"
	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/witness"
)

// waitLimit bounds every wait. Only a failing test uses it up.
const waitLimit = time.Minute

func TestMain(m *testing.M) {
	if url := os.Getenv(packerVariable); url != "" {
		packUntilKilled(url)
	}
	_ = flag.Set("test.parallel", "6") // These tests mostly wait. The command line is read later, and wins.
	hubtest.Main(m)
}

// A hub is a process that must be back to its resting size when its test ends.
type hub struct {
	*hubtest.Hub
	t *testing.T
	// link is its way to Redis, if it has a faulty one.
	link *faultproxy.Proxy
	// storeFlags name its store, for other commands.
	storeFlags []string
	resting    int
}

var quickToForget = []string{"--admin-addr", "127.0.0.1:0", "--idle-after", "200ms", "--command-rate", "0"}

// startHub runs a hub on its own file, unless the flags begin with --redis.
func startHub(t *testing.T, flags ...string) *hub {
	t.Helper()
	h := &hub{Hub: hubtest.Start(t, append(quickToForget, flags...)...), t: t}
	h.storeFlags = []string{"--data", h.Data}
	if len(flags) > 1 && flags[0] == "--redis" {
		h.storeFlags = flags[:2]
	}
	// It says that it listens before it starts the goroutine that serves.
	eventually(t, "the hub serves", func() bool { status, _ := get(t, h.URL+"/healthz"); return status == http.StatusOK })
	h.resting = len(h.goroutines())
	return h
}

// startLinkedHubs runs hubs that each reach Redis through a proxy of their own.
func startLinkedHubs(t *testing.T, redis *redistest.Server, count int, flags ...string) []*hub {
	t.Helper()
	hubs := make([]*hub, count)
	for i := range hubs {
		link := faultproxy.Start(t, redis.Addr)
		hubs[i] = startHub(t, append([]string{"--redis", "redis://" + link.Addr}, flags...)...)
		hubs[i].link = link
	}
	return hubs
}

// onEitherStore runs a test with the flags for a file and with those for Redis.
func onEitherStore(t *testing.T, test func(t *testing.T, flags ...string)) {
	t.Parallel()
	t.Run("file", func(t *testing.T) { t.Parallel(); test(t) })
	t.Run("Redis", func(t *testing.T) { t.Parallel(); test(t, "--redis", redistest.Start(t).URL) })
}

var adminLine = regexp.MustCompile(`Metrics and profiles on (\S+)\n`)

// figure returns the number that a pattern finds on one of the admin pages.
func (h *hub) figure(page, pattern string) int {
	h.t.Helper()
	_, text := get(h.t, "http://"+h.AwaitLog(adminLine)+page)
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		h.t.Fatalf("%s has no %s", page, pattern)
	}
	number, err := strconv.ParseFloat(match[1], 64)
	must(h.t, err)
	return int(number)
}

func (h *hub) metric(name string) int { return h.figure("/metrics", `\n`+name+` (\S+)`) }
func (h *hub) heap() int              { return h.figure("/debug/pprof/heap?gc=1&debug=1", `HeapAlloc = (\d+)`) }

// lasting matches the goroutines that a hub starts for a Redis node when it first needs them, and keeps.
var lasting = regexp.MustCompile(`redisstore\.\(\*link\)|batch\.\(\*Queue\[.*\]\)\.run`)

// goroutines returns the stacks of all but the lasting ones, of which there may be a few for each node.
func (h *hub) goroutines() (stacks []string) {
	h.t.Helper()
	const mostLasting = 16
	_, text := get(h.t, "http://"+h.AwaitLog(adminLine)+"/debug/pprof/goroutine?debug=2")
	excused := 0
	for stack := range strings.SplitSeq(text, "\n\n") {
		if lasting.MatchString(stack) && excused < mostLasting {
			excused++
		} else {
			stacks = append(stacks, stack)
		}
	}
	return stacks
}

func (h *hub) ready() bool {
	status, _ := get(h.t, h.URL+"/readyz")
	return status == http.StatusOK
}

// wantRest checks, once every client has gone, that hubs have let go of all that they held for them.
func wantRest(t *testing.T, hubs ...*hub) {
	t.Helper()
	for _, h := range hubs {
		eventually(t, "the hub has no rooms or connections", func() bool {
			return h.metric("recess_rooms")+h.metric("recess_connections") == 0
		})
		for deadline := time.Now().Add(waitLimit); len(h.goroutines()) > h.resting; time.Sleep(25 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("the hub began with %d goroutines, and still has:\n%s", h.resting, strings.Join(h.goroutines(), "\n\n"))
			}
		}
	}
}

// plainHTTP keeps no idle connection, which would keep a goroutine in the hub.
var plainHTTP = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: waitLimit}

func get(t *testing.T, url string) (status int, body string) {
	t.Helper()
	response, err := plainHTTP.Get(url)
	must(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(text)
}

// via returns a client that tries hubs in the given order.
func via(hubs ...*hub) *client.Client {
	c := &client.Client{HTTP: &http.Client{Transport: plainHTTP.Transport}}
	for _, h := range hubs {
		c.Hubs = append(c.Hubs, h.URL)
	}
	return c
}

// verdict returns the refusal, or "", of a call that must have reached a hub.
func verdict(t *testing.T, err error) string {
	t.Helper()
	if witness.Refusal(err) == "" {
		must(t, err)
	}
	return witness.Refusal(err)
}

func patiently(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), waitLimit)
	t.Cleanup(cancel)
	return ctx
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(waitLimit); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
