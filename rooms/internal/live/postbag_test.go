package live

import (
	"testing"
	"time"
)

func TestAPostbagWaitsForTheLullAFullBagOrARoomsNextEntry(t *testing.T) {
	delivered := 0
	bag := &postbag{deliver: func(all []delivery) { delivered += len(all) }, waits: NewMetrics(nil).delivery}
	hear := func(room *Room, players int) {
		bag.expect(room)
		bag.add(room, make([]delivery, players), time.Now())
	}
	want := func(when string, count int) {
		t.Helper()
		if delivered != count {
			t.Errorf("%s, %d were delivered, want %d", when, delivered, count)
		}
		delivered = 0
	}
	one, other := new(Room), new(Room)
	hear(one, 2)
	hear(other, 3)
	want("after two rooms' entries", 0)
	hear(one, 1)
	want("before the first room's next", 5)
	bag.empty()
	bag.empty()
	want("at the lull", 1)
	hear(one, fullBag-1)
	want("one short of full", 0)
	hear(other, 1)
	want("once full", fullBag)
}
