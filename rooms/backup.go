package rooms

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/store"
)

const backupVersion = 1

// A backupLine is one line of a backup: a header, a room each, and a trailer that shows it is whole.
type backupLine struct {
	Version     int               `json:"recessBackup,omitempty"`
	Room        string            `json:"room,omitempty"`
	Entries     []backupEntry     `json:"entries,omitempty"`
	Attachments map[string]string `json:"attachments,omitempty"`
	Rooms       *int              `json:"rooms,omitempty"`
}

// backupEntry holds its data as a string, since the hash is of its exact bytes.
type backupEntry struct {
	Time int64  `json:"time"`
	Hash string `json:"hash"`
	Data string `json:"data"`
}

// Export writes every room, with its class list, and returns how many there were.
func (s *Service) Export(ctx context.Context, w io.Writer) (int, error) {
	buffered := bufio.NewWriter(w)
	encoder, count := json.NewEncoder(buffered), 0
	if err := encoder.Encode(backupLine{Version: backupVersion}); err != nil {
		return 0, fmt.Errorf("write backup: %w", err)
	}
	for code, err := range s.store.Rooms(ctx) {
		if err != nil {
			return count, fmt.Errorf("list rooms: %w", err)
		}
		line, err := s.exportRoom(ctx, code)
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
	if err := errors.Join(encoder.Encode(backupLine{Rooms: &count}), buffered.Flush()); err != nil {
		return count, fmt.Errorf("write backup: %w", err)
	}
	return count, nil
}

// exportRoom reads until no class list has come between the log and the attachments that go with it.
func (s *Service) exportRoom(ctx context.Context, code string) (backupLine, error) {
	line := backupLine{Room: code}
	var head store.Head
	for {
		var err error
		read, relisted := len(line.Entries), false
		head, err = s.hub.Walk(ctx, code, head.Seq, head.Hash, func(entry store.Entry) error {
			line.Entries = append(line.Entries, backupEntry{entry.Time, entry.Hash, string(entry.Data)})
			relisted = relisted || read == 0 || isRoster(entry)
			return nil
		})
		if err != nil || !relisted {
			line.Entries = line.Entries[:read]
			return line, err
		}
		attached, err := s.store.Attached(ctx, code)
		if err != nil {
			return line, err
		}
		line.Attachments = map[string]string{}
		for key, value := range attached {
			line.Attachments[key] = string(value)
		}
	}
}

func isRoster(stored store.Entry) bool {
	var entry state.Entry
	return json.Unmarshal(stored.Data, &entry) == nil && entry.Type == "roster"
}

// Import adds the rooms of a backup, and returns how many it added and the codes of those that it
// left alone because they exist. After an error, it can be run again.
func (s *Service) Import(ctx context.Context, r io.Reader) (added int, skipped []string, err error) {
	decoder := json.NewDecoder(r)
	var header backupLine
	if decoder.Decode(&header) != nil || header.Version == 0 {
		return 0, nil, errors.New(`this isn't a backup made by "hub export"`)
	}
	if header.Version > backupVersion {
		return 0, nil, errors.New("this backup was made by a newer hub: import it with that one")
	}
	for {
		var line backupLine
		if err := decoder.Decode(&line); err != nil {
			return added, skipped, fmt.Errorf("the backup is cut short or damaged after %d rooms: %w", added+len(skipped), err)
		}
		if line.Rooms != nil {
			if *line.Rooms != added+len(skipped) {
				err = fmt.Errorf("the backup should have %d rooms, but has %d", *line.Rooms, added+len(skipped))
			}
			return added, skipped, err
		}
		switch err := s.importRoom(ctx, line); {
		case errors.Is(err, store.ErrExists):
			skipped = append(skipped, line.Room)
		case err != nil:
			return added, skipped, fmt.Errorf("import room %.10s: %w", line.Room, err)
		default:
			added++
		}
	}
}

func (s *Service) importRoom(ctx context.Context, line backupLine) error {
	room := state.New(s.catalog)
	entries := make([]store.Entry, len(line.Entries))
	for i, entry := range line.Entries {
		entries[i] = store.Entry{Seq: room.Seq + 1, Time: entry.Time, Prev: room.Hash, Hash: entry.Hash, Data: []byte(entry.Data)}
		if _, err := room.Apply(entries[i]); err != nil {
			return err
		}
	}
	if len(entries) == 0 || room.Origin.Code != line.Room {
		return state.ErrDamaged
	}
	if err := s.store.Restore(ctx, line.Room, entries, s.config.keep(room.Casual())); err != nil {
		return err
	}
	err := errors.Join(
		// Clients may have been shown later entries, and later epochs, than the backup has. None had this one.
		s.hub.StartEpoch(line.Room, max(room.Epoch+1, int(time.Now().Unix()))),
		s.makeFindable(ctx, room.Origin, room.Casual(), room.Born),
		s.registerSeats(ctx, room.Origin.Class, room.SeatCodes(func(*state.Member) bool { return true })),
	)
	for key, value := range line.Attachments {
		err = errors.Join(err, s.store.Attach(ctx, line.Room, key, []byte(value)))
	}
	if err != nil {
		// Half a room would be skipped by the next attempt.
		return errors.Join(err, s.store.Delete(context.WithoutCancel(ctx), line.Room))
	}
	return nil
}
