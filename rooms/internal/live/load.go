package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/state"
)

// Everything here waits for the store, and so runs outside any mailbox.

const (
	pageSize = 2000
	// loadTimeout is generous, since a log without a usable snapshot is read whole.
	loadTimeout = time.Minute
)

// errForked means that the store's log doesn't continue from a replica of it.
var errForked = errors.New("the log is shorter than the replica, or differs from it")

// A Position names an entry of one history. The zero value is before the first.
type Position struct {
	Seq  store.Seq
	Hash string
}

func positionOf(room *state.Room) Position { return Position{room.Seq, room.Hash} }

// loaded is a room's state, fresh from the store.
type loaded struct {
	state *state.Room
	clock storeClock
	// snapshot is the entry that it was restored at, or 0.
	snapshot store.Seq
}

func load(ctx context.Context, h *hub, code string) (loaded, error) {
	snapshot, err := snapshotOf(ctx, h.Store, code)
	if err != nil {
		return loaded{}, err
	}
	return loadFrom(ctx, h, code, snapshot, func() {})
}

// loadFrom calls step before each entry.
func loadFrom(ctx context.Context, h *hub, code string, snapshot store.Snapshot, step func()) (loaded, error) {
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	readOn := func(room *state.Room) (loaded, error) {
		from := positionOf(room)
		head, err := ReadLog(ctx, h.Store, code, from, func(entry store.Entry) error {
			step()
			_, err := room.Apply(entry)
			return err
		})
		return loaded{room, storeClock{head.Now, time.Now()}, from.Seq}, err
	}
	// A snapshot is only a shortcut: one that is unreadable or from another history is passed over.
	if restored, err := state.Restore(h.Catalog, snapshot.Data); err == nil {
		if room, err := readOn(restored); !errors.Is(err, errForked) {
			return room, err
		}
	}
	return readOn(state.New(h.Catalog))
}

// ReadLog visits the entries after the given one, up to the log's end.
func ReadLog(ctx context.Context, logs store.Logs, code string, at Position, visit func(store.Entry) error) (store.Head, error) {
	for {
		pageCtx, cancel := context.WithTimeout(ctx, storeTimeout)
		entries, head, err := logs.Read(pageCtx, code, at.Seq+1, pageSize)
		cancel()
		if err != nil {
			return head, fmt.Errorf("read log: %w", err)
		}
		for _, entry := range entries {
			if entry.Seq != at.Seq+1 || entry.Prev != at.Hash {
				return head, errForked
			}
			if err := visit(entry); err != nil {
				return head, err
			}
			at = Position{entry.Seq, entry.Hash}
		}
		if at == (Position{head.Seq, head.Hash}) {
			return head, nil
		}
		if len(entries) == 0 {
			return head, errForked
		}
	}
}

// StartEpoch notes in a room's log that clients may have been shown another history.
func StartEpoch(logs store.Logs, code string, epoch int) error {
	data, err := state.Encode(&state.EpochEntry{Epoch: epoch})
	if err != nil {
		return fmt.Errorf("encode entry: %w", err)
	}
	stored := make(chan error, 1)
	logs.Append(store.Append{Room: code, Data: data, Done: func(_ store.Seq, err error) { stored <- err }})
	if err := <-stored; err != nil {
		return fmt.Errorf("start an epoch: %w", err)
	}
	return nil
}

func headOf(ctx context.Context, logs store.Logs, code string) (store.Head, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return logs.Head(ctx, code)
}

func listenTo(ctx context.Context, logs store.Logs, code string, listener store.Listener) (stop func(), err error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return logs.Listen(ctx, code, listener)
}

func snapshotOf(ctx context.Context, logs store.Logs, code string) (store.Snapshot, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	snapshot, err := logs.Snapshot(ctx, code)
	if err != nil {
		return snapshot, fmt.Errorf("read snapshot: %w", err)
	}
	return snapshot, nil
}
