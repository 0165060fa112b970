package boltstore

import (
	"bytes"
	"context"
	"errors"
	"time"

	"example.com/recess/internal/store"
)

// Attach implements store.Attachments.
func (s *Store) Attach(ctx context.Context, room, key string, value []byte) error {
	return s.write(ctx, inRoom(room, func(t *txn) error {
		if _, err := get(t.child(attachmentsBucket, room), key); err == nil {
			t.erased = true
		}
		return t.putIn(attachmentsBucket, room, key, value)
	}))
}

// Attached implements store.Attachments.
func (s *Store) Attached(ctx context.Context, room string) (map[string][]byte, error) {
	values := map[string][]byte{}
	err := s.view(ctx, inRoom(room, func(t *txn) error {
		return each(t.child(attachmentsBucket, room), func(key string, value []byte) { values[key] = value })
	}))
	if err != nil {
		return nil, err
	}
	return values, nil
}

// Put implements store.Records.
func (s *Store) Put(ctx context.Context, key string, value []byte, keep time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		return t.put(t.Bucket(recordsBucket), key, t.withExpiry(value, keep))
	})
}

// PutIfAbsent implements store.Records.
func (s *Store) PutIfAbsent(ctx context.Context, key string, value []byte, keep time.Duration) ([]byte, error) {
	var standing []byte
	err := s.write(ctx, func(t *txn) (err error) {
		if standing, err = t.record(key); errors.Is(err, store.ErrNotFound) {
			standing = value
		} else if err != nil {
			return err
		}
		return t.put(t.Bucket(recordsBucket), key, t.withExpiry(standing, keep))
	})
	if err != nil {
		return nil, err
	}
	return standing, nil
}

// Swap implements store.Records.
func (s *Store) Swap(ctx context.Context, key string, old, value []byte, keep time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		standing, err := t.record(key)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		if absent := err != nil; absent != (old == nil) || !bytes.Equal(standing, old) {
			return store.ErrMoved
		}
		return t.put(t.Bucket(recordsBucket), key, t.withExpiry(value, keep))
	})
}

// Get implements store.Records.
func (s *Store) Get(ctx context.Context, key string) ([]byte, error) {
	var value []byte
	err := s.view(ctx, func(t *txn) (err error) {
		value, err = t.record(key)
		return err
	})
	return value, err
}

// Index implements store.Records.
func (s *Store) Index(ctx context.Context, index, key string, value []byte, keep time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		return t.putIn(indexesBucket, index, key, t.withExpiry(value, keep))
	})
}

// Indexed implements store.Records.
func (s *Store) Indexed(ctx context.Context, index string) (map[string][]byte, error) {
	items := map[string][]byte{}
	err := s.view(ctx, func(t *txn) error {
		return each(t.child(indexesBucket, index), func(key string, stored []byte) {
			if value, live := t.unlessExpired(stored); live {
				items[key] = value
			}
		})
	})
	if err != nil {
		return nil, err
	}
	return items, nil
}

func (t *txn) record(key string) ([]byte, error) {
	stored, err := get(t.Bucket(recordsBucket), key)
	if err != nil {
		return nil, err
	}
	value, live := t.unlessExpired(stored)
	if !live {
		return nil, store.ErrNotFound
	}
	return value, nil
}

// withExpiry puts the time at which a value expires before it. Nil stays nil.
func (t *txn) withExpiry(value []byte, keep time.Duration) []byte {
	if value == nil {
		return nil
	}
	return append(appendNumber(nil, int64(t.now)+keep.Milliseconds()), value...)
}

func (t *txn) unlessExpired(stored []byte) (value []byte, live bool) {
	expiry, value := cutNumber(stored)
	return value, int64(t.now) <= expiry
}
