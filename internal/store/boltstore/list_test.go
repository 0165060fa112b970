package boltstore

import (
	"fmt"
	"testing"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/storetest"
)

func TestLongListsAreWholeAndLetCommitsIn(t *testing.T) {
	t.Parallel()
	const many = 3*listStep + 1
	ctx, s := t.Context(), open(t, t.TempDir())
	storetest.Must(t, s.write(ctx, func(tx *txn) error {
		for i := range many {
			key, value := fmt.Sprintf("%04d", i), tx.withExpiry([]byte("v"), store.Forever)
			storetest.Must(t, tx.createRoom(key, []store.Entry{{Seq: 1, Time: tx.now, Hash: "0123456789abcdef"}}, time.Hour))
			storetest.Must(t, tx.put(tx.Bucket(recordsBucket), key, value))
			storetest.Must(t, tx.putIn(indexesBucket, "long", key, value))
			storetest.Must(t, tx.putIn(indexesBucket, key, "only", value))
		}
		return nil
	}))

	// What is written once a list has begun can be in it only if the list is made in steps.
	rooms := map[string]int{}
	for room, err := range s.Rooms(ctx) {
		storetest.Must(t, err)
		if rooms[room]++; room == "0000" {
			storetest.Must(t, s.Create(ctx, "late", []byte("first"), time.Hour))
		}
		storetest.Equal(t, rooms[room], 1)
	}
	storetest.Equal(t, len(rooms), many+1)

	records := map[string]int{}
	for record, err := range s.Lasting(ctx) {
		storetest.Must(t, err)
		name := record.Index + "/" + record.Key
		switch records[name]++; name {
		case "/0000":
			storetest.Must(t, s.Put(ctx, "late", []byte("v"), store.Forever))
		case "0000/only":
			storetest.Must(t, s.Index(ctx, "0001", "only", nil, 0))
		}
		storetest.Equal(t, records[name], 1)
	}
	storetest.Equal(t, []int{len(records), records["/late"], records["0001/only"]}, []int{3 * many, 1, 0})
}
