package boltstore

import (
	"context"
	"errors"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/internal/chain"
)

// Create implements store.Logs.
func (s *Store) Create(ctx context.Context, room string, first []byte, keep time.Duration) error {
	return s.write(ctx, func(t *txn) error {
		entry := chain.Next(store.Entry{}, t.now, first)
		if err := t.createRoom(room, []store.Entry{entry}, keep); err != nil {
			return err
		}
		t.events = append(t.events, event{room, entry})
		return nil
	})
}

// Restore implements store.Logs.
func (s *Store) Restore(ctx context.Context, room string, entries []store.Entry, attached map[string][]byte, keep time.Duration) error {
	if err := chain.Verify(entries); err != nil {
		return err
	}
	return s.write(ctx, func(t *txn) error {
		if err := t.createRoom(room, entries, keep); err != nil {
			return err
		}
		for key, value := range attached {
			if err := t.putIn(attachmentsBucket, room, key, value); err != nil {
				return err
			}
		}
		t.events = append(t.events, event{room: room})
		return nil
	})
}

// Keep implements store.Logs.
func (s *Store) Keep(ctx context.Context, room string, keep time.Duration) error {
	return s.write(ctx, inRoom(room, func(t *txn) error { return t.putLease(room, keep) }))
}

// KeptFor implements store.Logs.
func (s *Store) KeptFor(ctx context.Context, room string) (keep time.Duration, err error) {
	err = s.view(ctx, func(t *txn) error {
		log, err := t.room(room)
		keep = log.keep
		return err
	})
	return keep, err
}

// Append implements store.Logs.
func (s *Store) Append(a store.Append) {
	s.writes.Add(func(t *txn) (store.Seq, error) {
		log, err := t.room(a.Room)
		if err != nil {
			return 0, err
		}
		if a.After != 0 && a.After != log.last.Seq {
			return 0, store.ErrMoved
		}
		entry := chain.Next(log.last, t.now, a.Data)
		if err := t.putEntry(log.bucket, entry); err != nil {
			return 0, err
		}
		t.events = append(t.events, event{a.Room, entry})
		return entry.Seq, nil
	}, a.Done)
}

// Head implements store.Logs.
func (s *Store) Head(ctx context.Context, room string) (store.Head, error) {
	_, head, err := s.Read(ctx, room, 1, 0)
	return head, err
}

// Read implements store.Logs.
func (s *Store) Read(ctx context.Context, room string, from store.Seq, limit int) ([]store.Entry, store.Head, error) {
	var entries []store.Entry
	var head store.Head
	err := s.view(ctx, func(t *txn) error {
		log, err := t.room(room)
		if err != nil {
			return err
		}
		head = store.Head{Seq: log.last.Seq, Hash: log.last.Hash, Now: t.now}
		cursor := log.bucket.Cursor()
		for key, sealed := cursor.Seek(entryKey(max(from, 1))); key != nil && len(entries) < limit; key, sealed = cursor.Next() {
			entry, err := readEntry(key, sealed)
			if err != nil {
				return err
			}
			entries = append(entries, entry)
		}
		return nil
	})
	if err != nil {
		return nil, store.Head{}, err
	}
	return entries, head, nil
}

// SaveSnapshot implements store.Logs.
func (s *Store) SaveSnapshot(ctx context.Context, room string, snapshot store.Snapshot) error {
	return s.write(ctx, inRoom(room, func(t *txn) error {
		return t.put(t.Bucket(snapshotsBucket), room, chain.EncodeSnapshot(snapshot))
	}))
}

// Snapshot implements store.Logs.
func (s *Store) Snapshot(ctx context.Context, room string) (store.Snapshot, error) {
	var snapshot store.Snapshot
	err := s.view(ctx, inRoom(room, func(t *txn) error {
		// One that is absent or damaged decodes as none, and the log takes its place.
		encoded, _ := get(t.Bucket(snapshotsBucket), room)
		snapshot = chain.DecodeSnapshot(encoded)
		return nil
	}))
	return snapshot, err
}

// Delete implements store.Logs.
func (s *Store) Delete(ctx context.Context, room string) error {
	return s.write(ctx, inRoom(room, func(t *txn) error { return t.removeRoom(room) }))
}

func (t *txn) expired(room string) bool {
	_, err := t.room(room)
	return errors.Is(err, store.ErrNotFound)
}

// inRoom makes a read or a write depend on the room being there.
func inRoom(room string, use func(*txn) error) func(*txn) error {
	return func(t *txn) error {
		if _, err := t.room(room); err != nil {
			return err
		}
		return use(t)
	}
}
