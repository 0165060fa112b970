package boltstore

import (
	"bytes"
	"context"
	"iter"

	bolt "go.etcd.io/bbolt"

	"example.com/recess/internal/store"
)

// listStep is how many keys one read visits. Commits wait for a read, so a list of everything is made in many.
const listStep = 128

// Rooms implements store.Logs.
func (s *Store) Rooms(ctx context.Context) iter.Seq2[string, error] {
	return s.listRooms(ctx, false)
}

// listRooms lists either the rooms that have expired or those that haven't.
func (s *Store) listRooms(ctx context.Context, expired bool) iter.Seq2[string, error] {
	return list(ctx, s, topBucket(roomsBucket), func(t *txn, room, _ []byte) (string, bool, error) {
		return string(room), t.expired(string(room)) == expired, nil
	})
}

// Lasting implements store.Records.
func (s *Store) Lasting(ctx context.Context) iter.Seq2[store.Record, error] {
	return func(yield func(store.Record, error) bool) {
		for record, err := range s.lastingIn(ctx, "", topBucket(recordsBucket)) {
			if !yield(record, err) || err != nil {
				return
			}
		}
		for index, err := range s.listIndexes(ctx) {
			if err != nil {
				yield(store.Record{}, err)
				return
			}
			for record, err := range s.lastingIn(ctx, index, indexBucket(index)) {
				if !yield(record, err) || err != nil {
					return
				}
			}
		}
	}
}

func (s *Store) listIndexes(ctx context.Context) iter.Seq2[string, error] {
	return list(ctx, s, topBucket(indexesBucket), func(_ *txn, index, _ []byte) (string, bool, error) { return string(index), true, nil })
}

func (s *Store) lastingIn(ctx context.Context, index string, bucket func(*txn) *bolt.Bucket) iter.Seq2[store.Record, error] {
	return list(ctx, s, bucket, func(t *txn, key, sealed []byte) (store.Record, bool, error) {
		stored, err := unseal(key, sealed)
		if err != nil {
			return store.Record{}, false, err
		}
		expiry, value := cutNumber(stored)
		lasts := expiry-int64(t.now) > store.Forever.Milliseconds()/2
		return store.Record{Index: index, Key: string(key), Value: bytes.Clone(value)}, lasts, nil
	})
}

func topBucket(name []byte) func(*txn) *bolt.Bucket {
	return func(t *txn) *bolt.Bucket { return t.Bucket(name) }
}

func indexBucket(index string) func(*txn) *bolt.Bucket {
	return func(t *txn) *bolt.Bucket { return t.child(indexesBucket, index) }
}

// list yields what pick takes from a bucket, which may be nil or go meanwhile. No read is open while it yields.
func list[T any](ctx context.Context, s *Store, bucket func(*txn) *bolt.Bucket, pick func(t *txn, key, sealed []byte) (T, bool, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for from := []byte{}; from != nil; {
			var items []T
			if err := s.view(ctx, func(t *txn) (err error) {
				from, err = visitSome(bucket(t), from, func(key, sealed []byte) error {
					item, wanted, err := pick(t, key, sealed)
					if wanted {
						items = append(items, item)
					}
					return err
				})
				return err
			}); err != nil {
				yield(*new(T), err)
				return
			}
			for _, item := range items {
				if !yield(item, nil) {
					return
				}
			}
		}
	}
}

// visitSome visits up to listStep keys, and returns the one to go on from, or nil at the end.
func visitSome(bucket *bolt.Bucket, from []byte, visit func(key, sealed []byte) error) (next []byte, err error) {
	if bucket == nil {
		return nil, nil
	}
	cursor := bucket.Cursor()
	key, sealed := cursor.Seek(from)
	for visited := 0; key != nil && visited < listStep && err == nil; visited++ {
		err = visit(key, sealed)
		key, sealed = cursor.Next()
	}
	return bytes.Clone(key), err
}
