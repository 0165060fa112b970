package simstore

import (
	"context"
	"iter"
	"maps"
	"slices"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/hashes"
)

// inRoom is ask for a request about a room that must exist.
func inRoom[T any](ctx context.Context, l *Link, code string, look func(*data, room) T) (T, error) {
	return ask(ctx, l, false, func(d *data) (found T, err error) {
		r, err := d.room(code)
		if err == nil {
			found = look(d, r)
		}
		return found, err
	})
}

func (l *Link) changeRoom(ctx context.Context, code string, grows bool, change func(*data, *room)) error {
	return l.change(ctx, grows, func(d *data) error {
		r, err := d.room(code)
		if err == nil {
			change(d, &r)
			d.setRoom(code, r)
		}
		return err
	})
}

func (d *data) create(code string, log []store.Entry, attached map[string][]byte, keep time.Duration) error {
	if _, err := d.room(code); err == nil {
		return store.ErrExists
	}
	d.setRoom(code, room{log: slices.Clone(log), attached: maps.Clone(attached), keep: keep, expires: d.after(keep)})
	return nil
}

// Create implements store.Logs.
func (l *Link) Create(ctx context.Context, code string, first []byte, keep time.Duration) error {
	return l.change(ctx, true, func(d *data) error { return d.create(code, hashes.Append(nil, d.now(), first), nil, keep) })
}

// Restore implements store.Logs.
func (l *Link) Restore(ctx context.Context, code string, log []store.Entry, attached map[string][]byte, keep time.Duration) error {
	if err := hashes.Verify(log); err != nil {
		return err
	}
	return l.change(ctx, true, func(d *data) error { return d.create(code, log, attached, keep) })
}

// Append implements store.Logs.
func (l *Link) Append(a store.Append) {
	l.send(request{grows: true, inOrder: true, do: func(d *data) (any, error) {
		r, err := d.room(a.Room)
		if err != nil {
			return nil, err
		}
		if a.After != 0 && a.After != d.head(r).Seq {
			return nil, store.ErrMoved
		}
		r.log, r.expires = hashes.Append(r.log, d.now(), a.Data), d.after(r.keep)
		d.setRoom(a.Room, r)
		entry := r.log[len(r.log)-1]
		d.publish(a.Room, func(listener store.Listener) { listener.Entry(entry) })
		return entry.Seq, nil
	}}, func(result any, err error) {
		seq, _ := result.(store.Seq)
		a.Done(seq, err)
	})
}

// Head implements store.Logs.
func (l *Link) Head(ctx context.Context, code string) (store.Head, error) {
	return inRoom(ctx, l, code, (*data).head)
}

// Read implements store.Logs.
func (l *Link) Read(ctx context.Context, code string, from store.Seq, limit int) ([]store.Entry, store.Head, error) {
	type page struct {
		entries []store.Entry
		head    store.Head
	}
	found, err := inRoom(ctx, l, code, func(d *data, r room) page {
		rest := r.log[min(int(max(from, 1))-1, len(r.log)):]
		return page{slices.Clone(rest[:min(limit, len(rest))]), d.head(r)}
	})
	return found.entries, found.head, err
}

// Keep implements store.Logs.
func (l *Link) Keep(ctx context.Context, code string, keep time.Duration) error {
	return l.changeRoom(ctx, code, true, func(d *data, r *room) { r.keep, r.expires = keep, d.after(keep) })
}

// KeptFor implements store.Logs.
func (l *Link) KeptFor(ctx context.Context, code string) (time.Duration, error) {
	return inRoom(ctx, l, code, func(_ *data, r room) time.Duration { return r.keep })
}

// SaveSnapshot implements store.Logs.
func (l *Link) SaveSnapshot(ctx context.Context, code string, snapshot store.Snapshot) error {
	return l.changeRoom(ctx, code, true, func(_ *data, r *room) { r.snapshot = snapshot })
}

// Snapshot implements store.Logs.
func (l *Link) Snapshot(ctx context.Context, code string) (store.Snapshot, error) {
	return inRoom(ctx, l, code, func(_ *data, r room) store.Snapshot { return r.snapshot })
}

// Attach implements store.Attachments.
func (l *Link) Attach(ctx context.Context, code, key string, value []byte) error {
	return l.changeRoom(ctx, code, value != nil, func(_ *data, r *room) { r.attached = with(r.attached, key, value) })
}

// Attached implements store.Attachments.
func (l *Link) Attached(ctx context.Context, code string) (map[string][]byte, error) {
	return inRoom(ctx, l, code, func(_ *data, r room) map[string][]byte { return maps.Clone(r.attached) })
}

// Delete implements store.Logs.
func (l *Link) Delete(ctx context.Context, code string) error {
	return l.changeRoom(ctx, code, false, func(d *data, r *room) {
		*r = room{}
		d.publish(code, store.Listener.Missed)
	})
}

// Rooms implements store.Logs.
func (l *Link) Rooms(ctx context.Context) iter.Seq2[string, error] {
	return list(ctx, l, func(d *data) (codes []string) {
		for code := range d.rooms {
			if _, err := d.room(code); err == nil {
				codes = append(codes, code)
			}
		}
		return codes
	})
}

func list[T any](ctx context.Context, l *Link, find func(*data) []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		found, err := ask(ctx, l, false, func(d *data) ([]T, error) { return find(d), nil })
		if err != nil {
			yield(*new(T), err)
		}
		for _, item := range found {
			if !yield(item, nil) {
				return
			}
		}
	}
}
