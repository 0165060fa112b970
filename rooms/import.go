package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/hashes"
	"example.com/recess/rooms/internal/state"
)

const (
	maxBackupHeader = 4 << 10
	// A room's line has its entries' data, which quoting can double, a frame for each, and its class list.
	entryFrame  = 64
	besideEntry = 16 << 20
)

// An unfitRoom is one in a backup that this hub couldn't open.
type unfitRoom struct{ error }

func (u unfitRoom) Unwrap() error { return u.error }

// Import adds what a backup has and the store lacks. It returns how many rooms it added, and the codes of
// those that it left alone. Each room appears whole or not at all, so it can be run again after any failure.
// An unfit room fails it only at the end, since every class and player comes after that room.
func (b *Backups) Import(ctx context.Context, r io.Reader) (added int, skipped []string, err error) {
	// PowerShell's > saves text as UTF-16.
	text := &io.LimitedReader{R: transform.NewReader(r, unicode.BOMOverride(transform.Nop)), N: maxBackupHeader}
	decoder := json.NewDecoder(text)
	var header backupLine
	if decoder.Decode(&header) != nil || header.Version < 1 {
		return 0, nil, errors.New(`this isn't a backup made by "hub export", or it is compressed and has no name that ends in .gz`)
	}
	if header.Version > backupVersion {
		return 0, nil, errors.New("this backup was made by a newer hub: import it with that one")
	}
	done := imported{map[string]roomIdentity{}, map[string]bool{}, map[string][]string{}}
	records := recordImporter{store: b.store, indexes: map[string]map[string][]byte{}, newClasses: done.classes}
	var unfit []error
	for read := 0; ; {
		var line backupLine
		text.N = b.maxBackupLine()
		err := decoder.Decode(&line)
		if line.Record == nil || err != nil {
			// Even of a backup that is cut short, all that was read is stored.
			if err := records.flush(ctx); err != nil {
				return added, skipped, err
			}
		}
		switch {
		case err != nil && text.N == 0:
			return added, skipped, fmt.Errorf("room %d of the backup is larger than --max-log and --max-log-bytes allow", read+1)
		case err != nil:
			return added, skipped, fmt.Errorf("the backup is cut short or damaged after %d rooms: %w", read, err)
		case line.Rooms != nil && *line.Rooms != read:
			return added, skipped, fmt.Errorf("the backup should have %d rooms, but has %d", *line.Rooms, read)
		case line.Rooms != nil && line.Records != records.count:
			return added, skipped, fmt.Errorf("the backup should have %d records, but has %d", line.Records, records.count)
		case line.Rooms != nil && decoder.More():
			return added, skipped, errors.New("the file goes on after the backup's end: import one backup at a time")
		case line.Rooms != nil:
			return added, skipped, errors.Join(b.classes.rejoin(ctx, done.lessons), leftOut(unfit))
		case line.Record != nil:
			if err := records.add(ctx, *line.Record); err != nil {
				return added, skipped, err
			}
			continue
		case line.Cleanup != nil:
			deleted, err := b.importCleanup(ctx, *line.Cleanup, done)
			if added -= deleted; err != nil {
				return added, skipped, err
			}
			continue
		}
		read++
		switch err := b.importRoom(ctx, line, done); {
		case errors.Is(err, store.ErrExists):
			skipped = append(skipped, line.Room)
		case errors.As(err, new(unfitRoom)) && ctx.Err() == nil:
			unfit = append(unfit, fmt.Errorf("can't import room %.10q: %w", line.Room, err))
		case err != nil:
			return added, skipped, fmt.Errorf("import room %.10q: %w", line.Room, err)
		default:
			added++
		}
	}
}

func leftOut(unfit []error) error {
	const named = 10
	if len(unfit) == 0 {
		return nil
	}
	return fmt.Errorf("all was imported but %d of the rooms: %w", len(unfit), errors.Join(unfit[:min(len(unfit), named)]...))
}

func (b *Backups) maxBackupLine() int64 {
	if b.config.MaxLog == 0 || b.config.MaxLogBytes == 0 {
		return math.MaxInt64
	}
	return 2*int64(b.config.MaxLogBytes) + entryFrame*int64(b.config.MaxLog) + besideEntry
}

// UnmarshalJSON stops at the first entry without a hash, since a line of empty ones would take many times its size.
func (e *backupEntry) UnmarshalJSON(data []byte) error {
	type plain backupEntry
	if err := json.Unmarshal(data, (*plain)(e)); err != nil {
		return err
	}
	if e.Hash == "" || e.Time == 0 {
		return errors.New("an entry lacks its time or its hash")
	}
	return nil
}

// importRoom stores the records first: they lead nowhere until the room is there, and then it lacks nothing.
func (b *Backups) importRoom(ctx context.Context, line backupLine, done imported) error {
	if line.Unreadable != "" {
		return unfitRoom{fmt.Errorf("it couldn't be read when the backup was made (%.200s): import an earlier backup too", line.Unreadable)}
	}
	room, entries, err := b.replayBackup(ctx, line)
	if err != nil {
		return unfitRoom{err}
	}
	attached, err := attachmentsOf(room, line)
	if err != nil {
		return unfitRoom{err}
	}
	if class := school.IDOf(room.Origin.Class); !room.Casual() {
		done.lessons[class] = append(done.lessons[class], line.Room)
	}
	if _, err := b.store.Head(ctx, line.Room); err == nil {
		return store.ErrExists
	} else if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	// Clients may have been shown later entries, and later epochs, than the backup has. None had this one.
	restored := identityOf(room)
	restored.Epoch = max(room.Epoch+1, int(time.Now().Unix()))
	epoch, err := state.Encode(&state.EpochEntry{Epoch: restored.Epoch})
	if err := errors.Join(
		err,
		b.creator.makeFindable(ctx, room.Origin, room.Casual(), int64(room.Born)),
		b.cards.register(ctx, room.Origin.Class, room.Members.SeatCodes(func(*state.Member) bool { return true })),
		b.remind(ctx, room),
	); err != nil {
		return err
	}
	keep := max(b.config.keep(room.Casual()), min(time.Duration(line.KeepSeconds)*time.Second, store.Forever))
	if err := b.store.Restore(ctx, line.Room, hashes.Append(entries, 0, epoch), attached, keep); err != nil {
		return err
	}
	done.rooms[line.Room] = restored
	return nil
}

// remind has some hub open a room whose last game hadn't reached its players' profiles when the backup was made.
func (b *Backups) remind(ctx context.Context, room *state.Room) (err error) {
	for _, report := range room.Profiles.Owed {
		if room.Profiles.NeedsHub(report.Table) {
			err = errors.Join(err, reporter{cleanups: b.cleanups}.Remind(ctx, room.Origin.Code, report.Table))
		}
	}
	return err
}

// replayBackup shows that a hub can open the room.
func (b *Backups) replayBackup(ctx context.Context, line backupLine) (room *state.Room, entries []store.Entry, err error) {
	prev := ""
	for i, entry := range line.Entries {
		entries = append(entries, store.Entry{Seq: store.Seq(i + 1), Time: entry.Time, Prev: prev, Hash: entry.Hash, Data: []byte(entry.Data)})
		prev = entry.Hash
	}
	if err := hashes.Verify(entries); err != nil {
		return nil, nil, fmt.Errorf("%w: %w", state.ErrDamaged, err)
	}
	if last := time.UnixMilli(int64(entries[len(entries)-1].Time)); time.Until(last) > 24*time.Hour {
		return nil, nil, fmt.Errorf("it was last used on %s, which is still to come: check this machine's clock", last.Format(time.DateOnly))
	}
	// The rules trust what a hub has checked, and the hashes are no signature.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", state.ErrDamaged, cause)
		}
	}()
	room = state.New(b.catalog)
	for _, entry := range entries {
		if _, err := room.Apply(entry); err != nil || ctx.Err() != nil {
			return nil, nil, errors.Join(err, ctx.Err())
		}
	}
	if code := room.Origin.Code; code != line.Room || code == "" || secret.ReadCode(code, secret.RoomCodeLength) != code {
		return nil, nil, state.ErrDamaged
	}
	return room, entries, nil
}

// attachmentsOf leaves out the names that an unfinished request had stored when the backup was made.
func attachmentsOf(room *state.Room, line backupLine) (map[string][]byte, error) {
	attached, byCard := map[string][]byte{}, room.Members.ByCard()
	for key, value := range line.Attachments {
		if card, guest := strings.CutPrefix(key, guestPrefix); guest && keepsName(byCard[card]) || key == rosterPrefix+room.Members.Roster {
			attached[key] = []byte(value)
		}
	}
	if list := attached[rosterPrefix+room.Members.Roster]; list != nil {
		if _, err := decodeOldList(list); err != nil {
			return nil, fmt.Errorf("its class list is damaged: %w", err)
		}
	}
	return attached, nil
}
