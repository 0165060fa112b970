package simstore

import (
	"maps"
	"slices"
	"time"

	"example.com/recess/internal/store"
)

// data is all that a server holds. The server's mutex guards it. What its maps hold is replaced and
// never changed, so that a write can be undone.
type data struct {
	ahead   time.Duration
	rooms   map[string]room
	records map[recordKey]record
	journal []write
	// What has been undone: entries by room, and the keys of records and items.
	lost     map[string][]store.Entry
	lostKeys []string
	publish  func(room string, tell func(store.Listener))
}

type room struct {
	log      []store.Entry
	snapshot store.Snapshot
	attached map[string][]byte
	keep     time.Duration
	expires  store.Time
}

// A recordKey has no index for a record that stands alone.
type recordKey struct{ index, key string }

type record struct {
	value   []byte
	keep    time.Duration
	expires store.Time
}

type write struct {
	at   time.Time
	undo func()
}

func newData(publish func(string, func(store.Listener))) *data {
	return &data{rooms: map[string]room{}, records: map[recordKey]record{}, lost: map[string][]store.Entry{}, publish: publish}
}

func (d *data) now() store.Time { return store.Time(time.Now().Add(d.ahead).UnixMilli()) }

func (d *data) after(keep time.Duration) store.Time { return d.now() + store.Time(keep.Milliseconds()) }

func (d *data) room(code string) (room, error) {
	if r := d.rooms[code]; r.expires >= d.now() {
		return r, nil
	}
	return room{}, store.ErrNotFound
}

// setRoom deletes a room if it is given the zero value, which has long expired.
func (d *data) setRoom(code string, r room) {
	old := d.rooms[code]
	d.rooms[code] = r
	d.journal = append(d.journal, write{time.Now(), func() {
		d.lost[code] = append(d.lost[code], r.log[min(len(old.log), len(r.log)):]...)
		old.log = slices.Clip(old.log) // Readers may still hold what came next.
		d.rooms[code] = old
	}})
}

func (d *data) head(r room) store.Head {
	last := r.log[len(r.log)-1]
	return store.Head{Seq: last.Seq, Hash: last.Hash, Now: d.now()}
}

// record returns nil for one that is absent.
func (d *data) record(key recordKey) []byte {
	if r := d.records[key]; r.expires >= d.now() {
		return r.value
	}
	return nil
}

// setRecord erases a record if the value is nil.
func (d *data) setRecord(key recordKey, value []byte, keep time.Duration) {
	old := d.records[key]
	if d.records[key] = (record{value, keep, d.after(keep)}); value == nil {
		delete(d.records, key)
	}
	d.journal = append(d.journal, write{time.Now(), func() { d.records[key], d.lostKeys = old, append(d.lostKeys, key.key) }})
}

func (d *data) undoSince(since time.Time) {
	for last := len(d.journal) - 1; last >= 0 && !d.journal[last].at.Before(since); last-- {
		d.journal[last].undo()
		d.journal = d.journal[:last]
	}
}

// with returns a copy of the values, in which one is set or, if nil, erased.
func with(values map[string][]byte, key string, value []byte) map[string][]byte {
	changed := map[string][]byte{}
	maps.Copy(changed, values)
	if changed[key] = value; value == nil {
		delete(changed, key)
	}
	return changed
}
