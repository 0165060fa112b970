package simstore

import (
	"bytes"
	"context"
	"iter"
	"time"

	"example.com/recess/internal/store"
)

// Put implements store.Records.
func (l *Link) Put(ctx context.Context, key string, value []byte, keep time.Duration) error {
	return l.Index(ctx, "", key, value, keep)
}

// PutIfAbsent implements store.Records.
func (l *Link) PutIfAbsent(ctx context.Context, key string, value []byte, keep time.Duration) ([]byte, error) {
	return ask(ctx, l, true, func(d *data) ([]byte, error) {
		stands := d.record(recordKey{key: key})
		if stands == nil {
			stands = value
		}
		d.setRecord(recordKey{key: key}, stands, keep)
		return stands, nil
	})
}

// Swap implements store.Records.
func (l *Link) Swap(ctx context.Context, key string, old, value []byte, keep time.Duration) error {
	return l.change(ctx, value != nil, func(d *data) error {
		if stands := d.record(recordKey{key: key}); (stands == nil) != (old == nil) || !bytes.Equal(stands, old) {
			return store.ErrMoved
		}
		d.setRecord(recordKey{key: key}, value, keep)
		return nil
	})
}

// Get implements store.Records.
func (l *Link) Get(ctx context.Context, key string) ([]byte, error) {
	return ask(ctx, l, false, func(d *data) ([]byte, error) {
		if value := d.record(recordKey{key: key}); value != nil {
			return value, nil
		}
		return nil, store.ErrNotFound
	})
}

// Index implements store.Records.
func (l *Link) Index(ctx context.Context, index, key string, value []byte, keep time.Duration) error {
	return l.change(ctx, value != nil, func(d *data) error {
		d.setRecord(recordKey{index, key}, value, keep)
		return nil
	})
}

// Indexed implements store.Records.
func (l *Link) Indexed(ctx context.Context, index string) (map[string][]byte, error) {
	return ask(ctx, l, false, func(d *data) (map[string][]byte, error) {
		items := map[string][]byte{}
		for name := range d.records {
			if name.index == index && d.record(name) != nil {
				items[name.key] = d.record(name)
			}
		}
		return items, nil
	})
}

// Lasting implements store.Records.
func (l *Link) Lasting(ctx context.Context) iter.Seq2[store.Record, error] {
	return list(ctx, l, func(d *data) (lasting []store.Record) {
		for name, r := range d.records {
			if r.keep == store.Forever {
				lasting = append(lasting, store.Record{Index: name.index, Key: name.key, Value: r.value})
			}
		}
		return lasting
	})
}

// Erasing implements store.Records. There are no files to wipe.
func (l *Link) Erasing(_ context.Context, write func() error) error { return write() }
