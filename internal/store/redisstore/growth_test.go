package redisstore_test

import (
	"testing"
	"time"

	"example.com/recess/internal/store/redisstore"
	"example.com/recess/internal/store/storetest"
	"example.com/recess/internal/testkit/growth"
	"example.com/recess/internal/testkit/redistest"
)

// BenchmarkGrowth gives figures of docs/operators/growth.md.
func BenchmarkGrowth(b *testing.B) {
	start := func(b *testing.B) *redisstore.Store {
		return open(b, redistest.Start(b).URL, redisstore.Config{Config: longTimeout.Config, PackAfter: time.Hour})
	}
	b.Run("entries", func(b *testing.B) {
		growth.Compare(b, 2000, func(size int) []growth.Op {
			s, room := start(b), ""
			fresh := func() { room = storetest.NewRoom(b, s); addMany(b, s, room, size) }
			pack := func() { storetest.Must(b, s.Pack(b.Context(), room)) }
			return []growth.Op{
				{Name: "pack", Before: fresh, Do: pack},
				{Name: "pack-more", Before: func() { addMany(b, s, room, 1024) }, Do: pack},
			}
		})
	})
	b.Run("rooms", func(b *testing.B) {
		growth.Compare(b, 300, func(size int) []growth.Op {
			s := start(b)
			growth.Fill(size, func(int) { storetest.NewRoom(b, s) })
			return []growth.Op{{Name: "search", Do: func() { s.PackAll(b.Context()) }}}
		})
	})
}
