package rooms

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/hashes"
	"example.com/recess/rooms/internal/live"
)

// An unreadableRoom takes a damaged room's place in a backup. An import passes over it, so what
// could still be read is there only for someone who would mend the room by hand.
type unreadableRoom struct {
	Room        string            `json:"room"`
	Cause       string            `json:"unreadable"`
	Entries     []store.Entry     `json:"readableEntries,omitempty"`
	Attachments map[string][]byte `json:"readableAttachments,omitempty"`
}

// exportRoom returns a room's line, which is an unreadableRoom if the fault is the room's and not the store's.
func (b *Backups) exportRoom(ctx context.Context, code string) (line any, err error) {
	// The second try is for a fault that passes, such as a failover.
	for range 2 {
		if line, err = b.readRoom(ctx, code); err == nil || errors.Is(err, store.ErrNotFound) {
			return line, err
		}
		if away := b.store.Ping(ctx); away != nil && !errors.Is(away, store.ErrFull) {
			return nil, err
		}
	}
	attached, _ := b.store.Attached(ctx, code)
	return unreadableRoom{code, err.Error(), b.readableEntries(ctx, code), attached}, ctx.Err()
}

// readRoom reads the attachments last, since a guest's name is stored before their entry.
func (b *Backups) readRoom(ctx context.Context, code string) (backupLine, error) {
	line := backupLine{Room: code}
	keep, err := b.store.KeptFor(ctx, code)
	if err != nil {
		return line, err
	}
	if keep == store.Forever || keep > max(b.config.keep(true), b.config.keep(false)) {
		line.KeepSeconds = int64(keep / time.Second)
	}
	var last store.Entry
	if _, err := live.ReadLog(ctx, b.store, code, live.Position{}, func(entry store.Entry) error {
		// An import would refuse it, and by then the sound backups may have gone.
		if last = hashes.Next(last, entry.Time, entry.Data); last.Hash != entry.Hash {
			return fmt.Errorf("entry %d of the log was changed", entry.Seq)
		}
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

// readableEntries reads less and less at a time as it nears a damaged entry, and goes on after it.
func (b *Backups) readableEntries(ctx context.Context, code string) (entries []store.Entry) {
	const most = 1024
	head, _ := b.store.Head(ctx, code)
	for from, limit := store.Seq(1), most; from <= head.Seq && ctx.Err() == nil; {
		page, _, err := b.store.Read(ctx, code, from, limit)
		switch {
		case err == nil && len(page) > 0:
			entries, from, limit = append(entries, page...), from+store.Seq(len(page)), min(2*limit, most)
		case limit > 1:
			limit /= 2
		case errors.Is(err, store.ErrUnavailable):
			return entries
		default:
			from++
		}
	}
	return entries
}
