package boltstore

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/internal/store/storetest"
)

func TestWhatIsErasedLeavesTheFile(t *testing.T) {
	t.Parallel()
	const secret = "Ada Lovelace"
	long := []byte(strings.Repeat(secret, 400_000)) // It spans more pages than one step wipes.
	attach := func(t *testing.T, s *Store) { storetest.Must(t, s.Attach(t.Context(), "ROOM", "roster", long)) }
	for name, test := range map[string]struct{ put, erase func(*testing.T, *Store) }{
		"a deleted room": {
			func(t *testing.T, s *Store) { storetest.Add(t, s, "ROOM", string(long)); attach(t, s) },
			func(t *testing.T, s *Store) { storetest.Must(t, s.Delete(t.Context(), "ROOM")); time.Sleep(wipePause) },
		},
		"an attachment replaced just before closing": {attach, func(t *testing.T, s *Store) {
			storetest.Must(t, s.Attach(t.Context(), "ROOM", "roster", []byte("other")))
			storetest.Must(t, s.Close())
		}},
		"an expired room": {attach, func(*testing.T, *Store) { time.Sleep(time.Hour + sweepEvery + wipePause) }},
		"an expired record and item": {func(t *testing.T, s *Store) {
			storetest.Must(t, s.Put(t.Context(), "key", long, time.Minute))
			storetest.Must(t, s.Index(t.Context(), "index", "key", long, time.Minute))
		}, func(*testing.T, *Store) { time.Sleep(sweepEvery + wipePause) }},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				dir := t.TempDir()
				s := open(t, dir)
				storetest.Must(t, s.Create(t.Context(), "ROOM", nil, time.Hour))
				storetest.Must(t, s.Create(t.Context(), "STAYS", []byte("first"), 24*time.Hour))
				test.put(t, s)
				storetest.Equal(t, bytes.Contains(contents(t, dir), []byte(secret)), true)
				test.erase(t, s)
				synctest.Wait()
				storetest.Equal(t, bytes.Contains(contents(t, dir), []byte(secret)), false)
				copied := open(t, folderWith(t, contents(t, dir)))
				storetest.Equal(t, storetest.Texts(storetest.Log(t, copied, "STAYS")), []string{"first"})
			})
		})
	}
}

func TestASweepOfManyStepsRemovesJustWhatHasExpired(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := open(t, t.TempDir())
		const each = 2*listStep + 1
		var writes sync.WaitGroup
		for i := range 2 * each {
			key, keep := strconv.Itoa(i), []time.Duration{time.Minute, time.Hour}[i%2]
			writes.Go(func() {
				ctx, value := t.Context(), []byte(key)
				if err := errors.Join(s.Put(ctx, key, value, keep), s.Index(ctx, "mixed", key, value, keep), s.Index(ctx, "brief", key, value, time.Minute)); err != nil {
					t.Error(err)
				}
			})
		}
		writes.Wait()
		time.Sleep(sweepEvery + wipePause)
		items, err := s.Indexed(t.Context(), "mixed")
		storetest.Must(t, err)
		storetest.Equal(t, len(items), each)
		var left []int
		storetest.Must(t, s.view(t.Context(), func(tx *txn) error {
			left = []int{tx.Bucket(recordsBucket).Stats().KeyN, tx.child(indexesBucket, "mixed").Stats().KeyN, tx.Bucket(indexesBucket).Stats().BucketN - 1}
			return nil
		}))
		storetest.Equal(t, left, []int{each, each, 1})
	})
}
