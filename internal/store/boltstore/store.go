// Package boltstore keeps rooms in one bbolt file, for a single hub.
package boltstore

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/internal/batch"
)

const fileName = "recess.db"

// Store is a store.Store whose every write is synced to disk before it is answered or published.
type Store struct {
	// mu keeps readers out during a commit. Without it they could see what isn't yet synced,
	// or pages that are being wiped.
	mu      sync.RWMutex
	file    *dataFile
	writes  *batch.Queue[write, store.Seq]
	failing atomic.Bool

	listeners listeners
	signals   *batch.Queue[signal, struct{}]

	erased       chan struct{}
	stopCleaning context.CancelFunc
	cleaning     sync.WaitGroup
}

var _ store.Store = (*Store)(nil)

// Open opens the store in dir, making both if need be. It checks the whole file before it writes.
func Open(dir string, cfg store.Config) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, explainOpening(dir, err)
	}
	path := filepath.Join(dir, fileName)
	file, err := openChecked(path)
	if err != nil {
		return nil, explainOpening(path, err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	s := &Store{file: file, erased: make(chan struct{}, 1), stopCleaning: cancel}
	s.writes = batch.Start(cfg, s.commit)
	s.signals = batch.Start(cfg, s.listeners.deliverSignals)
	s.cleaning.Go(func() { s.clean(ctx) })
	return s, nil
}

// Missing reports whether dir holds no store, so that Open would make one.
func Missing(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, fileName))
	return errors.Is(err, os.ErrNotExist)
}

// IsDataFile reports whether a path has the name that a store's file has.
func IsDataFile(path string) bool { return strings.EqualFold(filepath.Base(path), fileName) }

// Shared implements store.Store. The file is locked against other hubs.
func (s *Store) Shared() bool { return false }

// Ping implements store.Store. It touches the disk only if the last commit failed.
func (s *Store) Ping(ctx context.Context) error {
	if !s.failing.Load() {
		return s.write(ctx, func(*txn) error { return nil })
	}
	// A small write might fit in the file's free pages while the disk is still full.
	const probeKey, probeSize = "probe", 256 << 10
	err := s.write(ctx, func(t *txn) error { return t.put(t.Bucket(metaBucket), probeKey, make([]byte, probeSize)) })
	if err != nil {
		return err
	}
	return s.write(ctx, func(t *txn) error { return t.put(t.Bucket(metaBucket), probeKey, nil) })
}

// Close implements store.Store.
func (s *Store) Close() error {
	s.stopCleaning()
	s.cleaning.Wait()
	s.writes.Close()
	s.signals.Close()
	var wipeErr error
	select {
	case <-s.erased:
		wipeErr = s.wipeFreePages()
	default:
	}
	if err := errors.Join(wipeErr, s.file.Close()); err != nil {
		return fmt.Errorf("close the data file: %w", err)
	}
	return nil
}

// view runs a read. What it takes from the file must be copied before it returns.
func (s *Store) view(ctx context.Context, read func(*txn) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.explain(guard(func() error {
		return s.file.View(func(tx *bolt.Tx) error { return read(newTxn(tx)) })
	}))
}
