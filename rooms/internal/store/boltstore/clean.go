package boltstore

import (
	"bytes"
	"context"
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	sweepEvery = 10 * time.Minute
	// wipeRest is the pause after a wipe, which looks at every page and holds up commits meanwhile.
	wipeRest = 5 * time.Second
)

// clean removes what has expired and wipes what was erased, until ctx ends. Whatever fails is tried
// again later; the cause is one that writes meet too, and report.
func (s *Store) clean(ctx context.Context) {
	sweeps := time.NewTicker(sweepEvery)
	defer sweeps.Stop()
	_ = s.sweep(ctx)
	s.noteErased() // The last hub may have been killed before it wiped.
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
				s.noteErased()
			}
			erased, rested = nil, time.After(wipeRest)
		case <-rested:
			erased = s.erased
		}
	}
}

func (s *Store) noteErased() {
	select {
	case s.erased <- struct{}{}:
	default:
	}
}

// sweep gives each room a commit of its own, so that games never wait for a long one.
func (s *Store) sweep(ctx context.Context) error {
	_, expired, err := s.listRooms(ctx)
	for _, room := range expired {
		err = errors.Join(err, s.write(ctx, func(t *txn) error {
			if !t.expired(room) {
				return nil
			}
			return t.removeRoom(room)
		}))
	}
	return errors.Join(err, s.write(ctx, (*txn).sweepRecords), s.write(ctx, (*txn).sweepIndexes))
}

func (t *txn) sweepRecords() error {
	records := t.Bucket(recordsBucket)
	keys, err := t.expiredKeys(records)
	for _, key := range keys {
		err = errors.Join(err, t.put(records, key, nil))
	}
	return err
}

func (t *txn) sweepIndexes() error {
	expired := map[string][]string{}
	err := t.Bucket(indexesBucket).ForEachBucket(func(index []byte) (err error) {
		expired[string(index)], err = t.expiredKeys(t.child(indexesBucket, string(index)))
		return err
	})
	for index, keys := range expired {
		for _, key := range keys {
			err = errors.Join(err, t.putIn(indexesBucket, index, key, nil))
		}
	}
	return err
}

func (t *txn) expiredKeys(bucket *bolt.Bucket) (keys []string, err error) {
	err = each(bucket, func(key string, stored []byte) {
		if _, live := t.unlessExpired(stored); !live {
			keys = append(keys, key)
		}
	})
	return keys, err
}

// wipeFreePages overwrites with zeros the pages that bbolt has let go of, where it leaves old
// values until it needs the space. That is as safe as its own reuse of them: no reader is open, and
// the last synced commit doesn't refer to them.
func (s *Store) wipeFreePages() error {
	_, err := s.update(func(t *txn) error {
		size := s.file.Info().PageSize
		page, zeros := make([]byte, size), make([]byte, size)
		return eachFreePage(t.Tx, func(id int) error {
			offset := int64(id) * int64(size)
			if _, err := s.file.raw.ReadAt(page, offset); err != nil || bytes.Equal(page, zeros) {
				return err
			}
			t.changed = true // Committing syncs the zeros.
			_, err := s.file.raw.WriteAt(zeros, offset)
			return err
		})
	})
	return err
}
