package live

import (
	"context"
	"testing"
	"time"

	"example.com/recess/rooms/internal/store"
)

// deaf is a store whose listener misses every entry, as one does while a Cluster's slot moves.
type deaf struct {
	store.Store
	listener store.Listener
}

func (d *deaf) Listen(_ context.Context, _ string, listener store.Listener) (func(), error) {
	d.listener = listener
	return func() {}, nil
}

// This hub shares no store, so it has no other reason to look at the log.
func TestADoubtAloneBringsARoomUpToDate(t *testing.T) {
	var lossy deaf
	hub := hubWithRooms(t, func(file store.Store) store.Store { lossy.Store = file; return &lossy }, "ROOM")
	room, err := hub.Open(t.Context(), "ROOM")
	must(t, err)
	must(t, hub.StartEpoch("ROOM", 2))
	lossy.listener.Doubt()
	for giveUp := time.Now().Add(30 * time.Second); room.Seq() < 2; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("the room never read the entry that it missed")
		}
	}
}
