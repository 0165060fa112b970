package rooms_test

import (
	"encoding/json"
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/classes/results"
	"example.com/recess/rooms"
)

// The next hub never sees the pupil, who was there for the deal but made no move.
func TestAHubCallsNobodyAbsentFromARoundThatItNeverSaw(t *testing.T) {
	for name, test := range map[string]struct {
		restartsAfter time.Duration
		absent        bool
	}{"it starts after the round": {time.Minute + time.Second, false}, "it starts during the round": {time.Second, true}} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				connect := storeInBubble(t)
				first := newHub(connect(), rooms.Config{})
				room := first.create(`{"game":"set","format":"same-deal","rounds":1,"roundSeconds":60}`)
				seat := must(first.Members.Join(t.Context(), rooms.Caller{Room: room.Code}, rooms.Joiner{}))
				must(first.Clients.Command(t.Context(), hostOf(room), []byte(`{"type":"start","id":"a"}`)))
				for range test.restartsAfter / time.Second {
					time.Sleep(time.Second)
					first.read(rooms.Caller{Room: room.Code, Token: seat.Token})
				}
				first.Close()

				next := newHub(connect(), rooms.Config{})
				defer next.Close()
				for range 10 {
					next.read(hostOf(room))
					time.Sleep(10 * time.Second)
				}
				var sheet results.Sheet
				must(0, json.Unmarshal(next.results(hostOf(room)), &sheet))
				if absent := sheet.Rows[0].Rounds[0] == nil; absent != test.absent {
					t.Errorf("absent: got %v, want %v", absent, test.absent)
				}
			})
		})
	}
}
