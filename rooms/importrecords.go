package rooms

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/school"
	"example.com/recess/internal/store"
)

// recordsAtOnce is how many records are stored together, so that they share commits.
const recordsAtOnce = 256

// A recordImporter adds a backup's records, and leaves alone those that the store has.
type recordImporter struct {
	store store.Records
	// indexes holds what each index had before the import.
	indexes map[string]map[string][]byte
	// newClasses gets the ids of the classes that the store lacked.
	newClasses map[string]bool
	waiting    []backupRecord
	size       int
	count      int
}

// add may leave the record for a later call, or for flush.
func (r *recordImporter) add(ctx context.Context, record backupRecord) (err error) {
	r.count++
	if record.Key == "" || record.Value == nil {
		return fmt.Errorf("import record %d: it lacks its key or its value", r.count)
	}
	if record.Index != "" && r.indexes[record.Index] == nil {
		if r.indexes[record.Index], err = r.store.Indexed(ctx, record.Index); err != nil {
			return fmt.Errorf("import records: %w", err)
		}
	}
	if id, isClass := school.IDInKey(record.Key); isClass && record.Index == "" {
		_, err := r.store.Get(ctx, record.Key)
		if r.newClasses[id] = errors.Is(err, store.ErrNotFound); err != nil && !r.newClasses[id] {
			return fmt.Errorf("import records: %w", err)
		}
	}
	if _, exists := r.indexes[record.Index][record.Key]; !exists {
		r.waiting, r.size = append(r.waiting, record), r.size+len(record.Index)+len(record.Key)+len(record.Value)
	}
	if len(r.waiting) < recordsAtOnce && r.size < 1<<20 {
		return nil
	}
	return r.flush(ctx)
}

func (r *recordImporter) flush(ctx context.Context) error {
	var group errgroup.Group
	for _, record := range r.waiting {
		group.Go(func() error { return r.put(ctx, record) })
	}
	r.waiting, r.size = nil, 0
	if err := group.Wait(); err != nil {
		return fmt.Errorf("import records: %w", err)
	}
	return nil
}

func (r *recordImporter) put(ctx context.Context, record backupRecord) error {
	switch {
	case record.Index != "":
		return r.store.Index(ctx, record.Index, record.Key, record.Value, store.Forever)
	case strings.HasPrefix(record.Key, seatPrefix):
		// Importing a lesson has registered its cards, but not for as long as the class keeps them.
		return r.store.Put(ctx, record.Key, record.Value, store.Forever)
	}
	_, err := r.store.PutIfAbsent(ctx, record.Key, record.Value, store.Forever)
	return err
}
