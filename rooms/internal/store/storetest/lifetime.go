package storetest

import (
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"example.com/recess/rooms/internal/store"
	"example.com/recess/rooms/internal/store/internal/chain"
)

// shortKeep is long enough to outlast a few calls on a busy machine.
const shortKeep = 1500 * time.Millisecond

func furnish(t *testing.T, s store.Store, room string) {
	t.Helper()
	Must(t, s.SaveSnapshot(t.Context(), room, store.Snapshot{Seq: 1, Hash: "h", Data: []byte("state")}))
	Must(t, s.Attach(t.Context(), room, "name", []byte("Ada")))
}

// wantGone checks that nothing of a room can be read or written, or is left for its code's next user.
func wantGone(t *testing.T, s store.Store, room string) {
	t.Helper()
	ctx := t.Context()
	_, appendErr := Try(s, store.Append{Room: room})
	saveErr := s.SaveSnapshot(ctx, room, store.Snapshot{Seq: 1, Hash: "h"})
	attachErr := s.Attach(ctx, room, "late", []byte("x"))
	_, headErr := s.Head(ctx, room)
	_, _, readErr := s.Read(ctx, room, 1, 9)
	_, snapshotErr := s.Snapshot(ctx, room)
	_, attachedErr := s.Attached(ctx, room)
	for _, err := range []error{appendErr, saveErr, attachErr, headErr, readErr, snapshotErr, attachedErr, s.Delete(ctx, room)} {
		Is(t, err, store.ErrNotFound)
	}
	Equal(t, slices.Contains(listRooms(t, s), room), false)

	Must(t, s.Create(ctx, room, []byte("anew"), time.Hour))
	Equal(t, Texts(Log(t, s, room)), []string{"anew"})
	snapshot, err := s.Snapshot(ctx, room)
	Must(t, err)
	Equal(t, snapshot, store.Snapshot{})
	wantAttached(t, s, room, nil)
}

func deletedRoomIsGone(t *testing.T, near, far store.Store) {
	room, neighbour := NewRoom(t, near), NewRoom(t, near)
	furnish(t, near, room)
	ear := Listen(t, far, room)
	Must(t, near.Delete(t.Context(), room))
	ear.AwaitDoubt(t)
	wantGone(t, far, room)
	wantGone(t, far, "NEVER")
	Equal(t, len(Log(t, far, neighbour)), 1)
}

func roomExpires(t *testing.T, near, far store.Store) {
	const room = "BRIEF"
	Must(t, near.Create(t.Context(), room, nil, shortKeep))
	furnish(t, near, room)
	var lastAppend time.Time
	for start := time.Now(); time.Since(start) < shortKeep/3; time.Sleep(shortKeep / 30) {
		lastAppend = time.Now()
		Add(t, near, room, "still here")
	}
	Eventually(t, "the room expires", func() bool {
		snapshot, err := far.Snapshot(t.Context(), room)
		attached, attachedErr := far.Attached(t.Context(), room)
		if (err == nil && snapshot.Seq == 0) || (attachedErr == nil && len(attached) == 0) {
			t.Fatal("the room outlived what belongs to it")
		}
		return errors.Is(err, store.ErrNotFound)
	})
	if kept := time.Since(lastAppend); kept < shortKeep {
		t.Errorf("kept for %v after the last append, want %v", kept, shortKeep)
	}
	wantGone(t, far, room)
}

func logIsRestored(t *testing.T, near, far store.Store) {
	// It begins long before keep and ends in the future, so the next entry's time must not go back.
	log := []store.Entry{chain.Next(store.Entry{}, 1000, []byte("old"))}
	for i := range 2500 {
		log = append(log, chain.Next(log[i], int64(2000+i), []byte(strconv.Itoa(i))))
	}
	Must(t, near.Restore(t.Context(), "OLD", log, time.Hour))
	Equal(t, Texts(Log(t, far, "OLD")), Texts(log))
	Is(t, near.Restore(t.Context(), "OLD", log[:1], time.Hour), store.ErrExists)

	future := chain.Next(log[0], time.Now().Add(time.Hour).UnixMilli(), nil)
	Must(t, near.Restore(t.Context(), "AHEAD", []store.Entry{log[0], future}, time.Hour))
	Add(t, far, "AHEAD", "next")
	Equal(t, Log(t, near, "AHEAD"), []store.Entry{log[0], future, chain.Next(future, 0, []byte("next"))})

	changed := log[1]
	changed.Data = []byte("changed")
	for _, broken := range [][]store.Entry{nil, log[1:3], {log[0], log[2]}, {log[0], changed}} {
		if near.Restore(t.Context(), "BROKEN", broken, time.Hour) == nil {
			t.Errorf("restored %v", broken)
		}
	}
	wantGone(t, far, "BROKEN")
}

func listRooms(t *testing.T, s store.Store) (rooms []string) {
	t.Helper()
	for room, err := range s.Rooms(t.Context()) {
		Must(t, err)
		rooms = append(rooms, room)
	}
	slices.Sort(rooms)
	return rooms
}

func roomsAreListed(t *testing.T, near, far store.Store) {
	var want []string
	for range 12 {
		want = append(want, NewRoom(t, near))
	}
	furnish(t, near, want[0])
	Must(t, near.Put(t.Context(), "record", []byte("x"), time.Hour))
	slices.Sort(want)
	Equal(t, listRooms(t, far), want)
	for room := range far.Rooms(t.Context()) {
		Must(t, far.Delete(t.Context(), room)) // The loop's body may use the store, and may stop early.
		break
	}
	Equal(t, len(listRooms(t, far)), len(want)-1)
}
