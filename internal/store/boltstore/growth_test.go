package boltstore_test

import (
	"crypto/rand"
	"errors"
	"testing"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/boltstore"
	"example.com/recess/internal/store/storetest"
	"example.com/recess/internal/testkit/growth"
)

// BenchmarkGrowth gives figures of docs/operators/growth.md. Each room has a record, as for a profile, and an item in an index.
func BenchmarkGrowth(b *testing.B) {
	growth.Compare(b, 3000, func(size int) []growth.Op {
		s, err := boltstore.Open(b.TempDir(), store.Config{})
		storetest.Must(b, err)
		b.Cleanup(func() { _ = s.Close() })
		fill := func(count int, keep time.Duration) {
			growth.Fill(count, func(int) {
				key, value := rand.Text(), make([]byte, 1000)
				storetest.Must(b, errors.Join(
					s.Create(b.Context(), key, value, keep), s.Put(b.Context(), key, value, keep), s.Index(b.Context(), "index", key, []byte("1"), keep),
				))
			})
		}
		fill(size, time.Hour)
		sweep := func() { storetest.Must(b, s.Sweep(b.Context())) }
		return []growth.Op{
			{Name: "sweep", Do: sweep},
			{Name: "wipe", Do: func() { storetest.Must(b, s.Wipe()) }},
			{Name: "expire", Before: func() { fill(size/100, 0); time.Sleep(2 * time.Millisecond) }, Do: sweep},
		}
	})
}
