package rooms

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

const backupVersion = 2

// Backups writes a store's rooms and lasting records to a file, and adds them to another store.
type Backups struct {
	config   Config
	catalog  state.Catalog
	store    store.Store
	creator  *Creator
	cards    *SeatCards
	classes  *Classes
	cleanups *cleanups
}

// A backupLine is one line of a backup: a header, a room or a record each, and a trailer that shows it is whole.
type backupLine struct {
	Version     int               `json:"recessBackup,omitempty"`
	Room        string            `json:"room,omitempty"`
	Entries     []backupEntry     `json:"entries,omitempty"`
	Attachments map[string]string `json:"attachments,omitempty"`
	// KeepSeconds is there for a room that is kept longer than others of its kind.
	KeepSeconds int64 `json:"keepSeconds,omitempty"`

	Record *backupRecord `json:"record,omitempty"`

	Rooms   *int `json:"rooms,omitempty"`
	Records int  `json:"records,omitempty"`
}

type backupRecord struct {
	Index string `json:"index,omitempty"`
	Key   string `json:"key"`
	Value []byte `json:"value"`
}

// backupEntry holds its data as a string, since the hash is of its exact bytes.
type backupEntry struct {
	Time store.Time `json:"time"`
	Hash string     `json:"hash"`
	Data string     `json:"data"`
}

// Export writes every room and lasting record, and returns how many rooms there were.
func (b *Backups) Export(ctx context.Context, w io.Writer) (int, error) {
	buffered := bufio.NewWriter(w)
	encoder, count := json.NewEncoder(buffered), 0
	if err := encoder.Encode(backupLine{Version: backupVersion}); err != nil {
		return 0, fmt.Errorf("write backup: %w", err)
	}
	for code, err := range b.store.Rooms(ctx) {
		if err != nil {
			return count, fmt.Errorf("list rooms: %w", err)
		}
		line, err := b.exportRoom(ctx, code)
		if errors.Is(err, store.ErrNotFound) {
			continue // it has just expired
		}
		if err == nil {
			err = encoder.Encode(line)
		}
		if err != nil {
			return count, fmt.Errorf("export room %s: %w", code, err)
		}
		count++
	}
	// Records come last, so that they hold whatever a log says was handed to them.
	records := 0
	for record, err := range b.store.Lasting(ctx) {
		if err == nil {
			err = encoder.Encode(backupLine{Record: new(backupRecord(record))})
		}
		if err != nil {
			return count, fmt.Errorf("export records: %w", err)
		}
		records++
	}
	if err := errors.Join(encoder.Encode(backupLine{Rooms: &count, Records: records}), buffered.Flush()); err != nil {
		return count, fmt.Errorf("write backup: %w", err)
	}
	return count, nil
}

// exportRoom reads the attachments last, since a guest's name is stored before their entry.
func (b *Backups) exportRoom(ctx context.Context, code string) (backupLine, error) {
	line := backupLine{Room: code}
	keep, err := b.store.KeptFor(ctx, code)
	if err != nil {
		return line, err
	}
	if keep == store.Forever || keep > max(b.config.keep(true), b.config.keep(false)) {
		line.KeepSeconds = int64(keep / time.Second)
	}
	if _, err := live.ReadLog(ctx, b.store, code, live.Position{}, func(entry store.Entry) error {
		line.Entries = append(line.Entries, backupEntry{entry.Time, entry.Hash, string(entry.Data)})
		return nil
	}); err != nil {
		return line, err
	}
	attached, err := b.store.Attached(ctx, code)
	line.Attachments = map[string]string{}
	for key, value := range attached {
		line.Attachments[key] = string(value)
	}
	return line, err
}
