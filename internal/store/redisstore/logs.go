package redisstore

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/internal/chain"
)

// Create implements store.Logs.
func (s *Store) Create(ctx context.Context, room string, first []byte, keep time.Duration) error {
	_, err := s.run(ctx, createScript, s.names.allOf(room), s.names.channel(room), roundUp(keep, time.Second), first)
	return err
}

// Keep implements store.Logs.
func (s *Store) Keep(ctx context.Context, room string, keep time.Duration) error {
	_, err := s.run(ctx, keepScript, []string{s.names.log(room)}, roundUp(keep, time.Second))
	return err
}

// KeptFor implements store.Logs.
func (s *Store) KeptFor(ctx context.Context, room string) (time.Duration, error) {
	last, err := s.command(ctx, "lindex", s.names.log(room), -1)
	if err != nil {
		return 0, err
	}
	seconds, _, _ := strings.Cut(asText(last), " ")
	return time.ParseDuration(seconds + "s")
}

// Append implements store.Logs.
func (s *Store) Append(a store.Append) {
	s.lanes.append(a)
}

// Head implements store.Logs.
func (s *Store) Head(ctx context.Context, room string) (store.Head, error) {
	return s.lanes.head(ctx, room)
}

// Signal implements store.Logs.
func (s *Store) Signal(room string, data []byte) {
	s.lanes.signal(room, data)
}

// Listen implements store.Logs.
func (s *Store) Listen(ctx context.Context, room string, listener store.Listener) (stop func(), err error) {
	return s.subscriber.listen(ctx, s.names.channel(room), listener)
}

// Read implements store.Logs.
func (s *Store) Read(ctx context.Context, room string, from store.Seq, limit int) ([]store.Entry, store.Head, error) {
	if limit <= 0 {
		head, err := s.Head(ctx, room)
		return nil, head, err
	}
	var entries []store.Entry
	for from = max(from, 1); ; {
		part, head, err := s.readPart(ctx, room, from+store.Seq(len(entries)), limit-len(entries))
		if err != nil {
			return nil, store.Head{}, err
		}
		entries = append(entries, part...)
		if len(part) == 0 || len(entries) == limit || part[len(part)-1].Seq == head.Seq {
			return entries, head, nil
		}
	}
}

// maxRead is how many unpacked entries are asked for at once. Redis serves no room while it gathers them.
const maxRead = 250

// readPart reads no further than the end of a pack.
func (s *Store) readPart(ctx context.Context, room string, from store.Seq, limit int) ([]store.Entry, store.Head, error) {
	reply, err := s.run(ctx, readScript, []string{s.names.log(room), s.names.packs(room)}, int64(from), min(limit, maxRead), packOf(from))
	if err != nil {
		return nil, store.Head{}, err
	}
	parts := asList(reply)
	if len(parts) != 2 {
		return nil, store.Head{}, errOddReply
	}
	head, err := asHead(parts[0])
	if err != nil {
		return nil, store.Head{}, err
	}
	if packed, isPack := parts[1].(string); isPack {
		entries, err := decodePack(packOf(from), []byte(packed))
		entries = slices.DeleteFunc(entries, func(entry store.Entry) bool { return entry.Seq < from })
		return entries[:min(limit, len(entries))], head, err
	}
	elements := asList(parts[1])
	entries := make([]store.Entry, len(elements))
	for i, element := range elements {
		if entries[i], err = decodeElement(asText(element)); err != nil {
			return nil, store.Head{}, err
		}
	}
	return entries, head, nil
}

// Delete implements store.Logs.
func (s *Store) Delete(ctx context.Context, room string) error {
	return s.Erasing(ctx, func() error {
		_, err := s.run(ctx, deleteScript, s.names.allOf(room), s.names.channel(room), missedMessage)
		return err
	})
}

// Restore implements store.Logs. It builds the log in parts under another name, and then renames it.
func (s *Store) Restore(ctx context.Context, room string, entries []store.Entry, attached map[string][]byte, keep time.Duration) error {
	if err := chain.Verify(entries); err != nil {
		return err
	}
	draft := s.names.log(room) + ":draft:" + rand.Text()
	defer s.command(ctx, "unlink", draft) //nolint:errcheck // It expires anyway.
	for part := range slices.Chunk(entries, maxPipeline) {
		args := []any{int64(part[0].Seq - 1)}
		for _, entry := range part {
			args = append(args, encodeElement(entry, keep))
		}
		if _, err := s.run(ctx, stageScript, []string{draft}, args...); err != nil {
			return err
		}
	}
	args := []any{s.names.channel(room), len(entries), missedMessage}
	for key, value := range attached {
		args = append(args, key, value)
	}
	_, err := s.run(ctx, restoreScript, append(s.names.allOf(room), draft), args...)
	if err == nil {
		s.packer.pack(ctx, room, true) // An import ends before the room has been quiet for long.
	}
	return err
}
