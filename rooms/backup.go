package rooms

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/recess/internal/backup"
	"example.com/recess/internal/store"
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

// A backupLine is one line of a backup: a header, a room, a record or a cleanup each, and a trailer that shows it is whole.
type backupLine struct {
	Version     int               `json:"recessBackup,omitempty"`
	Room        string            `json:"room,omitempty"`
	Entries     []backupEntry     `json:"entries,omitempty"`
	Attachments map[string]string `json:"attachments,omitempty"`
	// KeepSeconds is there for a room that is kept longer than others of its kind.
	KeepSeconds int64 `json:"keepSeconds,omitempty"`
	// Unreadable is the cause, in the line of an unreadableRoom.
	Unreadable string `json:"unreadable,omitempty"`

	Record  *backupRecord `json:"record,omitempty"`
	Cleanup *cleanup      `json:"cleanup,omitempty"`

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

// Export writes every room and lasting record, and returns how many rooms there were. A room that can't
// be read holds up nothing else: the backup is then finished, and the error is a backup.Unreadable.
func (b *Backups) Export(ctx context.Context, w io.Writer) (int, error) {
	buffered := bufio.NewWriter(w)
	encoder, count := json.NewEncoder(buffered), 0
	if err := encoder.Encode(backupLine{Version: backupVersion}); err != nil {
		return 0, fmt.Errorf("write backup: %w", err)
	}
	deletedEarlier, err := b.store.Indexed(ctx, deletionIndex)
	if err != nil {
		return 0, fmt.Errorf("list deletions: %w", err)
	}
	var unreadable backup.Unreadable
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
			return count, fmt.Errorf("export a room: %w", err)
		}
		if room, damaged := line.(unreadableRoom); damaged {
			unreadable = append(unreadable, code+" ("+room.Cause+")")
		} else {
			count++
		}
	}
	// Records come after rooms, so that they hold whatever a log says was handed to them.
	records, err := b.exportRecords(ctx, encoder)
	if err == nil {
		err = b.exportCleanups(ctx, encoder, deletedEarlier)
	}
	if err != nil {
		return count, fmt.Errorf("export records: %w", err)
	}
	if err := errors.Join(encoder.Encode(backupLine{Rooms: new(count + len(unreadable)), Records: records}), buffered.Flush()); err != nil {
		return count, fmt.Errorf("write backup: %w", err)
	}
	if len(unreadable) > 0 {
		return count, unreadable
	}
	return count, nil
}

func (b *Backups) exportRecords(ctx context.Context, encoder *json.Encoder) (count int, err error) {
	for record, err := range b.store.Lasting(ctx) {
		if record.Index == cleanupIndex {
			continue // They last for ever if competitions do.
		}
		if err == nil {
			err = encoder.Encode(backupLine{Record: new(backupRecord(record))})
		}
		if err != nil {
			return count, err
		}
		count++
	}
	return count, nil
}
