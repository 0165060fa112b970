package boltstore

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	sweepEvery = 10 * time.Minute
	// A wipe looks at every page, wipeStep at a time with games' commits between, and then rests.
	wipeStep  = 1024
	wipePause = 5 * time.Second
)

// clean removes what has expired and wipes what was erased, until ctx ends. Whatever fails is tried
// again later; the cause is one that writes meet too, and report.
func (s *Store) clean(ctx context.Context) {
	sweeps := time.NewTicker(sweepEvery)
	defer sweeps.Stop()
	_ = s.sweep(ctx)
	s.markErased() // The last hub may have been killed before it wiped.
	erased := s.erased
	var rested <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-sweeps.C:
			_ = s.sweep(ctx)
		case <-erased:
			if s.wipeFreePages() != nil {
				s.markErased()
			}
			erased, rested = nil, time.After(wipePause)
		case <-rested:
			erased = s.erased
		}
	}
}

// Erasing implements store.Records.
func (s *Store) Erasing(_ context.Context, write func() error) error {
	defer s.markErased()
	return write()
}

func (s *Store) markErased() {
	select {
	case s.erased <- struct{}{}:
	default:
	}
}

// sweep gives each room a commit of its own, so that games never wait for a long one.
func (s *Store) sweep(ctx context.Context) (err error) {
	for room, listErr := range s.listRooms(ctx, true) {
		if listErr != nil {
			err = errors.Join(err, listErr)
			break
		}
		err = errors.Join(err, s.write(ctx, func(t *txn) error {
			if !t.expired(room) {
				return nil
			}
			return t.removeRoom(room)
		}))
	}
	err = errors.Join(err, s.sweepValues(ctx, topBucket(recordsBucket), func(t *txn, key string) error {
		return t.put(t.Bucket(recordsBucket), key, nil)
	}))
	for index, listErr := range s.listIndexes(ctx) {
		if listErr != nil {
			return errors.Join(err, listErr)
		}
		err = errors.Join(err, s.sweepValues(ctx, indexBucket(index), func(t *txn, key string) error {
			return t.putIn(indexesBucket, index, key, nil)
		}))
	}
	return err
}

// sweepValues finds what has expired in short reads, and removes it in small commits, however large the bucket.
func (s *Store) sweepValues(ctx context.Context, bucket func(*txn) *bolt.Bucket, remove func(t *txn, key string) error) (err error) {
	var expired []string
	for key, listErr := range list(ctx, s, bucket, pickExpired) {
		if err = listErr; err == nil {
			expired = append(expired, key)
		}
	}
	for keys := range slices.Chunk(expired, listStep) {
		err = errors.Join(err, s.write(ctx, func(t *txn) (err error) {
			for _, key := range keys {
				// It may have been written again since.
				if stored, getErr := get(bucket(t), key); getErr == nil && t.valueExpired(stored) {
					t.erased = true
					err = errors.Join(err, remove(t, key))
				}
			}
			return err
		}))
	}
	return err
}

func pickExpired(t *txn, key, sealed []byte) (string, bool, error) {
	stored, err := unseal(key, sealed)
	if err != nil || !t.valueExpired(stored) {
		return "", false, err
	}
	return string(key), true, nil
}

func (t *txn) valueExpired(stored []byte) bool {
	_, live := t.unlessExpired(stored)
	return !live
}

// wipeFreePages overwrites with zeros the pages that bbolt has let go of, where it leaves old
// values until it needs the space. That is as safe as its own reuse of them: no reader is open, and
// the last synced commit doesn't refer to them.
func (s *Store) wipeFreePages() (err error) {
	for first, more := metaPages, true; more && err == nil; first += wipeStep {
		_, err = s.update(func(t *txn) (err error) {
			more, err = s.file.wipeSome(t, first)
			return err
		})
	}
	return err
}

// wipeSome wipes the free pages among wipeStep from first on, and reports whether any pages follow.
func (f *dataFile) wipeSome(t *txn, first int) (more bool, err error) {
	size := f.Info().PageSize
	contents, zeros := make([]byte, size), make([]byte, size)
	for id := first; id < first+wipeStep; id++ {
		page, err := t.Page(id)
		if page == nil {
			return false, err
		}
		if page.Type != "free" {
			continue
		}
		offset := int64(id) * int64(size)
		if _, err := f.raw.ReadAt(contents, offset); err == nil && bytes.Equal(contents, zeros) {
			continue
		}
		t.changed = true // Committing syncs the zeros.
		if _, err := f.raw.WriteAt(zeros, offset); err != nil {
			return false, err
		}
	}
	return true, nil
}
