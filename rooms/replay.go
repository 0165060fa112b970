package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"time"

	"golang.org/x/sync/singleflight"

	"example.com/recess/internal/background"
	"example.com/recess/internal/recent"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

const (
	replayTimeout = 20 * time.Second
	// Finished replays are kept for those who ask next.
	keepReplays, keptReplayBytes = time.Minute, 8 * maxReplayBytes
	// replaysPerCore is few enough that those that share a core still finish in time.
	replaysPerCore = 8
)

// Replays plays finished tables back from the log.
type Replays struct {
	catalog state.Catalog
	store   store.Logs
	rooms   *opener
	auth    *authorizer

	making singleflight.Group
	made   *recent.Cache[string, []Frame]
	// replaying has a place for each room. Those take turns at the cores, an entry at a time, and leave half to play.
	replaying, cores chan struct{}
}

func newReplays(catalog state.Catalog, logs store.Logs, rooms *opener, auth *authorizer) *Replays {
	cores := max(1, runtime.GOMAXPROCS(0)/2)
	return &Replays{
		catalog: catalog, store: logs, rooms: rooms, auth: auth,
		made:      recent.New[string, []Frame](keepReplays, keptReplayBytes),
		replaying: make(chan struct{}, replaysPerCore*cores), cores: make(chan struct{}, cores),
	}
}

// A replayOf is all that a finished table's replay depends on.
type replayOf struct {
	Secret, Table string
	Epoch         int
	ForHost       bool
	OwnNames      map[string]string
	// Result can still be changed by a forfeit.
	Result json.RawMessage
}

// Table returns a finished table as a spectator would have seen it. The host is also shown the players' work.
// The frames are shared, and must not be changed.
func (r *Replays) Table(ctx context.Context, caller Caller, table string) ([]Frame, error) {
	var of replayOf
	code, err := inRoom(ctx, r.auth, caller, needFresh, func(_ context.Context, h handle) (_ string, err error) {
		h.Read(func(room *state.Room) {
			err = room.CheckReplayFor(h.viewer.ID, table, dateAt(westmost))
			of = replayOf{room.Origin.Secret, table, room.Epoch, h.viewer.ID == state.Host, room.Event.ShownNames(), nil}
			if held := room.Tables.Get(table); held != nil {
				of.Result, _ = json.Marshal(held.Result) // it has only numbers and text
			}
		})
		return h.Code(), err
	})
	if err != nil {
		return nil, err
	}
	spelt, _ := json.Marshal(of) // as above
	key := secret.Hash(string(spelt))
	made, err, _ := r.making.Do(key, func() (any, error) {
		if frames, kept := r.made.Get(key); kept {
			return frames, nil
		}
		recording := recorder{room: state.New(r.catalog), table: table, forHost: of.ForHost, stride: 1}
		recording.room.SetOwnNames(of.OwnNames)
		// Others may be waiting for it, even if this caller leaves.
		if err := r.readLog(context.WithoutCancel(ctx), code, recording.apply); err != nil && !errors.Is(err, errTableGone) {
			return nil, err
		}
		r.made.Put(key, recording.frames, recording.size)
		return recording.frames, nil
	})
	frames, _ := made.([]Frame)
	return frames, err
}

// readLog applies a room's log from the start. It waits for the same room's other replays, and shares the cores with other rooms'.
func (r *Replays) readLog(ctx context.Context, code string, apply func(store.Entry) error) error {
	replay := func() error {
		ctx, cancel := context.WithTimeout(ctx, replayTimeout)
		defer cancel()
		var pacer background.Pacer
		_, err := live.ReadLog(ctx, r.store, code, live.Position{}, func(entry store.Entry) error {
			pacer.Step()
			r.cores <- struct{}{}
			defer func() { <-r.cores }()
			return apply(entry)
		})
		return r.rooms.explainTimeout(ctx, err)
	}
	waiting, cancel := context.WithTimeout(ctx, replayTimeout)
	defer cancel()
	return r.rooms.with(waiting, code, func(room *live.Room) error {
		return inTurn(waiting, room.Replaying, func() error { return inTurn(waiting, r.replaying, replay) })
	})
}

// inTurn works while it holds one of the places, which are given in the order of asking.
func inTurn(ctx context.Context, places chan struct{}, work func() error) error {
	select {
	case places <- struct{}{}:
		defer func() { <-places }()
		return work()
	case <-ctx.Done():
		return refusal.ErrRateLimited
	}
}
