package backup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/recess/internal/store"
)

// idIndex is a stored name. It lasts, so an import adds a backup's ids to the store's own.
const idIndex = "storeIds"

// storeIDs returns the ids of a store and of those that were imported into it. There is always one.
func storeIDs(ctx context.Context, records store.Records) ([]string, error) {
	known, err := records.Indexed(ctx, idIndex)
	ids := slices.Sorted(maps.Keys(known))
	if err == nil && len(ids) == 0 {
		ids = []string{rand.Text()}
		err = records.Index(ctx, idIndex, ids[0], []byte("1"), store.Forever)
	}
	// A full store is still backed up. It hasn't kept the id, so that backup is never dropped.
	if err != nil && !errors.Is(err, store.ErrFull) || len(ids) == 0 {
		return nil, fmt.Errorf("read the store's id: %w", err)
	}
	return ids, nil
}
