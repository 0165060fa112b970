package live

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/state"
)

func TestARoundIsUnderWayUntilItEndsOrIsForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := registryOf(t, func(file store.Store) store.Store { return file }, "ROOM")
		room, err := rooms.Open(t.Context(), "ROOM")
		must(t, err)
		want := func(playing bool, when string) {
			t.Helper()
			if rooms.Playing() != playing {
				t.Fatalf("%s, playing is %v", when, !playing)
			}
		}
		want(false, "in the lobby")
		for _, id := range []string{"1", "2"} {
			bot, err := state.Decode([]byte(`{"type":"addBot","level":1,"count":1}`))
			must(t, err)
			must(t, room.Store(t.Context(), state.Sent(state.Host, id, bot)))
		}
		order(t, room, "start", "3")
		want(true, "after the start")
		order(t, room, "pause", "4")
		time.Sleep(forgottenAfter - time.Minute)
		want(true, "in a pause")
		time.Sleep(2 * time.Minute)
		want(false, "in a pause that nobody ends")
		order(t, room, "resume", "5")
		want(true, "after the pause")
		order(t, room, "finish", "6")
		want(false, "after the end")
	})
}
