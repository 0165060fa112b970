package rooms_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/rooms"
)

var errFailed = errors.New("the store call failed, as asked")

// A failure is what happens to one call, counted from 1. A kill fails every later call too.
type failure struct {
	at             int
	stored, killed bool
}

// A failingStore is one hub's way to a real store. It notes where the hub has put records.
type failingStore struct {
	store.Store
	records *sync.Map

	mu    sync.Mutex
	plan  failure
	calls int
	// beforeSwap, if set, is called once.
	beforeSwap atomic.Pointer[func()]
}

func (f *failingStore) arm(plan failure) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.plan, f.calls = plan, 0
}

func (f *failingStore) triggered() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.plan.at > 0 && f.calls >= f.plan.at
}

// nextCall says whether the next call reaches the store, and what its caller is told.
func (f *failingStore) nextCall() (reaches bool, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch f.calls++; {
	case f.calls == f.plan.at:
		return f.plan.stored, errFailed
	case f.calls > f.plan.at && f.plan.killed:
		return false, errFailed
	}
	return true, nil
}

func (f *failingStore) call(do func() error) error {
	reaches, err := f.nextCall()
	if reaches {
		return errors.Join(err, do())
	}
	return err
}

func failingRead[T any](f *failingStore, do func() (T, error)) (value T, err error) {
	err = f.call(func() (err error) { value, err = do(); return err })
	if errors.Is(err, errFailed) {
		return *new(T), errFailed
	}
	return value, err
}

func (f *failingStore) Append(a store.Append) {
	reaches, err := f.nextCall()
	if done := a.Done; !reaches {
		go done(0, err)
		return
	} else if err != nil {
		a.Done = func(store.Seq, error) { done(0, err) }
	}
	f.Store.Append(a)
}

func (f *failingStore) Create(ctx context.Context, room string, first []byte, keep time.Duration) error {
	return f.call(func() error { return f.Store.Create(ctx, room, first, keep) })
}

func (f *failingStore) Restore(ctx context.Context, room string, log []store.Entry, attached map[string][]byte, keep time.Duration) error {
	return f.call(func() error { return f.Store.Restore(ctx, room, log, attached, keep) })
}

func (f *failingStore) Delete(ctx context.Context, room string) error {
	return f.call(func() error { return f.Store.Delete(ctx, room) })
}

func (f *failingStore) Attach(ctx context.Context, room, key string, value []byte) error {
	return f.call(func() error { return f.Store.Attach(ctx, room, key, value) })
}

func (f *failingStore) Keep(ctx context.Context, room string, keep time.Duration) error {
	return f.call(func() error { return f.Store.Keep(ctx, room, keep) })
}

func (f *failingStore) Swap(ctx context.Context, key string, old, value []byte, keep time.Duration) error {
	runOnce(&f.beforeSwap)
	f.records.Store([2]string{"", key}, true)
	return f.call(func() error { return f.Store.Swap(ctx, key, old, value, keep) })
}

func (f *failingStore) PutIfAbsent(ctx context.Context, key string, value []byte, keep time.Duration) ([]byte, error) {
	if key != "secret" {
		f.records.Store([2]string{"", key}, true)
	}
	return failingRead(f, func() ([]byte, error) { return f.Store.PutIfAbsent(ctx, key, value, keep) })
}

func (f *failingStore) Put(ctx context.Context, key string, value []byte, keep time.Duration) error {
	f.records.Store([2]string{"", key}, true)
	return f.call(func() error { return f.Store.Put(ctx, key, value, keep) })
}

func (f *failingStore) Index(ctx context.Context, index, key string, value []byte, keep time.Duration) error {
	// A deletion's own note stays for a day, for backups.
	if index != "deletions" || keep > 24*time.Hour {
		f.records.Store([2]string{index, key}, true)
	}
	return f.call(func() error { return f.Store.Index(ctx, index, key, value, keep) })
}

func (f *failingStore) Head(ctx context.Context, room string) (store.Head, error) {
	return failingRead(f, func() (store.Head, error) { return f.Store.Head(ctx, room) })
}

func (f *failingStore) Attached(ctx context.Context, room string) (map[string][]byte, error) {
	return failingRead(f, func() (map[string][]byte, error) { return f.Store.Attached(ctx, room) })
}

func (f *failingStore) Indexed(ctx context.Context, index string) (map[string][]byte, error) {
	return failingRead(f, func() (map[string][]byte, error) { return f.Store.Indexed(ctx, index) })
}

// A trial is one request that fails part of the way, on a store that outlives its hubs.
type trial struct {
	*testing.T
	config  rooms.Config
	real    store.Store
	records *sync.Map
	s       *hub
	store   *failingStore
}

// restart replaces the hub with one that remembers nothing.
func (t *trial) restart() {
	if t.s != nil {
		t.s.Close()
	}
	t.store = &failingStore{Store: t.real, records: t.records}
	t.s = newHub(t.store, t.config)
}

func (t *trial) runCleanups() { t.s.RunCleanups(t.Context(), time.Now().Add(time.Hour)) }

func newTrial(t *testing.T, kind storeKind) *trial {
	tr := &trial{T: t, config: rooms.Config{NoAddressLimits: true}, real: openStore(t, kind.empty(t)), records: new(sync.Map)}
	tr.restart()
	t.Cleanup(func() { tr.s.Close() })
	return tr
}

// failEachCall runs a scenario once for each way in which each store call of its request can fail.
// The scenario passes its request to fail, which then starts another hub.
func failEachCall(t *testing.T, scenario func(t *trial, fail func(request func() error))) {
	t.Parallel()
	for _, kind := range storeKinds {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			tr := newTrial(t, kind)
			for at, triggered := 1, true; triggered && !t.Failed(); at++ {
				// A call that is stored and then killed is the next call's kill.
				for _, plan := range []failure{{at: at, killed: true}, {at: at}, {at: at, stored: true}} {
					t.Run(fmt.Sprintf("%+v", plan), func(t *testing.T) {
						tr.T = t
						scenario(tr, func(request func() error) {
							tr.store.arm(plan)
							err := request()
							if triggered = tr.store.triggered(); !triggered && (err != nil || at == 1) {
								t.Fatalf("nothing failed, and the answer was: %v", err)
							}
							tr.restart()
						})
						tr.empty()
					})
				}
			}
		})
	}
}

func (t *trial) rooms() (codes []string) {
	for code, err := range t.real.Rooms(t.Context()) {
		codes = append(codes, must(code, err))
	}
	return codes
}

// recordsLeft returns those that any hub wrote and that are still there, as an index and a key.
func (t *trial) recordsLeft() (left [][2]string) {
	for place := range t.records.Range {
		place := place.([2]string)
		if _, err := t.real.Get(t.Context(), place[1]); err == nil || must(t.real.Indexed(t.Context(), place[0]))[place[1]] != nil {
			left = append(left, place)
		}
	}
	return left
}

func (t *trial) empty() {
	t.restart()
	for _, code := range t.rooms() {
		must(0, t.real.Delete(t.Context(), code))
	}
	for _, place := range t.recordsLeft() {
		if place[0] == "" {
			must(0, t.real.Put(t.Context(), place[1], nil, 0))
		} else {
			must(0, t.real.Index(t.Context(), place[0], place[1], nil, 0))
		}
	}
	t.records.Clear()
}
