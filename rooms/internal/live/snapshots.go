package live

import (
	"context"

	"example.com/recess/internal/background"
	"example.com/recess/internal/store"
)

// snapshots keeps a room quick to load. Each is made from the last one and the log, away from the
// mailbox, so that no player waits while a large room is encoded.
type snapshots struct {
	room *replica
	// last is the entry at which one was last made or asked for.
	last store.Seq
}

// makeIfDue spaces snapshots by the room's size, so that they cost the same for each entry.
// The size grows with the members, and with the commands that are remembered.
func (s *snapshots) makeIfDue() {
	r := s.room
	gap := store.Seq(400+8*len(r.state.Members.All)) + s.last/8
	if r.state.Seq-s.last < gap {
		return
	}
	known := s.last
	s.last = r.state.Seq
	recent := s.last - gap/2
	r.outside(func() {
		select {
		case r.hub.snapshotting <- struct{}{}:
			defer func() { <-r.hub.snapshotting }()
			saveSnapshot(r.ctx, r.hub, r.code, known == 0, recent)
		case <-r.ctx.Done():
		}
	})
}

// saveSnapshot leaves alone a recent one that another hub has made, unless the room had to load
// without it. If it fails, the room takes longer to load until the next.
func saveSnapshot(ctx context.Context, h *hub, code string, unusable bool, recent store.Seq) {
	last, err := snapshotOf(ctx, h.Store, code)
	if err != nil || last.Seq > recent && !unusable {
		return
	}
	room, err := loadFrom(ctx, h, code, last, new(background.Pacer).Step)
	if err != nil {
		return
	}
	data, err := room.state.Snapshot()
	if err != nil {
		h.Log.Error("a room couldn't be snapshotted", "error", err)
		return
	}
	h.Metrics.snapshots.Inc()
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	_ = h.Store.SaveSnapshot(ctx, code, store.Snapshot{Seq: room.state.Seq, Hash: room.state.Hash, Data: data})
}
