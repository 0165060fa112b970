package simulation

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/simstore"
	"example.com/recess/internal/testkit/witness"
	"example.com/recess/rooms"
)

const (
	hubCount = 3
	// patience is far longer than any room takes, or any fault lasts.
	patience = 15 * time.Minute
	// mostProblems keeps a failure readable.
	mostProblems = 5
)

// dawn is when every run begins. A bubble's clock starts in 2000, and a hub can't run before its process started.
var dawn = time.Date(2100, time.March, 1, 9, 0, 0, 0, time.UTC)

type object = map[string]any

// A world is one run: its store, its hubs, and all that its clients have done and been told.
type world struct {
	t     *testing.T
	seed  uint64
	total *tally
	store *simstore.Server
	hubs  []*hub
	games []rooms.GameInfo
	// ending is set when the faults are over, and losses counts those in which the store lost writes.
	ending atomic.Bool
	losses atomic.Int64

	profiles []profile

	mu       sync.Mutex
	rooms    []*room
	classes  []*class
	problems map[string]int
}

func newWorld(t *testing.T, seed uint64, total *tally) *world {
	time.Sleep(time.Until(dawn))
	w := &world{t: t, seed: seed, total: total, store: simstore.New(), problems: map[string]int{}}
	w.store.SetClock(upTo(w.random("store"), storeClockError))
	for i := range hubCount {
		h := &hub{name: fmt.Sprint("hub", i), store: w.store, random: w.random("hub", i)}
		h.setClock(upTo(h.random, hubClockError))
		h.start()
		w.hubs = append(w.hubs, h)
	}
	w.games = w.hubs[0].process.Load().rooms.Games()
	return w
}

// close leaves nothing running, or else the bubble panics with the stacks of what is.
func (w *world) close() {
	for _, h := range w.hubs {
		h.kill()
	}
	time.Sleep(time.Hour)
}

// random returns chance of its own to each part of a run, so that none depends on how they are scheduled.
func (w *world) random(part ...any) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendln(nil, w.seed, part))))
}

func between(random *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(random.Int64N(int64(most-least)))
}

func upTo(random *rand.Rand, most time.Duration) time.Duration { return between(random, -most, most) }

func oneOf[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// from returns a client that tries every hub, starting with the nth.
func (w *world) from(n int) *client.Client {
	return clientOf(slices.Concat(w.hubs[n%hubCount:], w.hubs[:n%hubCount])...)
}

// report is a witness.Reporter.
func (w *world) report(kind, format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.problems[kind]++; w.problems[kind] <= mostProblems {
		w.t.Errorf("problem: %s: %s", kind, fmt.Sprintf(format, args...))
	}
}

// try does a piece of work, which may be refused only if the store has lost writes since it had had so many losses.
func (w *world) try(what string, losses int64, work func(context.Context) error) (done bool) {
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	defer cancel()
	switch err := work(ctx); {
	case err == nil:
		return true
	case witness.Refusal(err) == "" || ctx.Err() != nil:
		w.report("stuck", "%s: %v", what, err)
	case w.losses.Load() == losses || witness.Refusal(err) == "internal":
		w.report("refused", "%s at %v: %v", what, time.Since(dawn), err)
	default:
		w.total.add("work given up after a loss: "+witness.Refusal(err), 1)
	}
	return false
}

// insist is witness.Insist that also waits for a full store to have space.
func insist[T any](ctx context.Context, c *client.Client, call func(*client.Client) (T, error)) (T, error) {
	return witness.Insist(ctx, c, func(c *client.Client) (T, error) {
		answer, err := call(c)
		if witness.Refusal(err) == "store_full" {
			err = &client.Error{Code: "try_again", Message: err.Error()}
		}
		return answer, err
	})
}

func call[T any](ctx context.Context, c *client.Client, method, path, token string, body any) (T, error) {
	return insist(ctx, c, func(c *client.Client) (answer T, err error) {
		err = c.Call(ctx, method, path, token, body, &answer)
		return answer, err
	})
}

func get[T any](ctx context.Context, c *client.Client, path, token string) (T, error) {
	return call[T](ctx, c, http.MethodGet, path, token, nil)
}

func post[T any](ctx context.Context, c *client.Client, path, token string, body any) (T, error) {
	return call[T](ctx, c, http.MethodPost, path, token, body)
}

// must is for what happens before the faults or after them.
func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}
