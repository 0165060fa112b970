package rooms_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/rooms"
)

// slowAppends takes two seconds to store an entry.
type slowAppends struct{ store.Store }

func (s slowAppends) Append(a store.Append) {
	time.AfterFunc(2*time.Second, func() { s.Store.Append(a) })
}

func TestAHubWhoseClockIsFastLeavesAJoinInProgressAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		connect := storeInBubble(t)
		fast := newHub(connect(), rooms.Config{Now: func() time.Time { return time.Now().Add(time.Hour) }})
		defer fast.Close()
		right := newHub(slowAppends{connect()}, rooms.Config{})
		defer right.Close()
		room := right.create(ladder)
		time.Sleep(4 * time.Second) // The fast hub looks for cleanups a second into the join.
		must(right.Members.Join(t.Context(), rooms.Caller{Room: room.Code}, rooms.Joiner{Name: "Gita Raman"}))
		if results := string(right.results(hostOf(room))); !strings.Contains(results, "Gita Raman") {
			t.Errorf("the guest's name has been erased: %s", results)
		}
	})
}

// lostAppends stores no entry.
type lostAppends struct{ store.Store }

func (lostAppends) Append(a store.Append) { go a.Done(0, store.ErrUnavailable) }

func TestANameWithoutAGuestIsErasedAfterAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newHub(lostAppends{storeInBubble(t)()}, rooms.Config{})
		defer s.Close()
		room := s.create(ladder)
		if _, err := s.Members.Join(t.Context(), rooms.Caller{Room: room.Code}, rooms.Joiner{Name: "Gita Raman"}); err == nil {
			t.Fatal("the guest got a seat")
		}
		for _, step := range []struct {
			wait  time.Duration
			names int
		}{{55 * time.Second, 1}, {15 * time.Second, 0}} {
			time.Sleep(step.wait)
			if names := must(s.store.Attached(t.Context(), room.Code)); len(names) != step.names {
				t.Errorf("got the names %q, want %d", names, step.names)
			}
		}
	})
}
