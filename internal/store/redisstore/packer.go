package redisstore

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/internal/chain"
)

const (
	// worthPacking is how many plain entries a log may keep.
	worthPacking = 16
	// A search of all rooms, for those whose hub stopped before it had packed them or was too old to, comes this many
	// times Config.PackAfter after the start, and then 24 times as rarely: an hour, and a day.
	firstSearch = 120
)

// A packer packs the logs that have gone quiet.
type packer struct {
	store  *Store
	after  time.Duration
	logger *slog.Logger

	mu sync.Mutex
	// written has when this hub last wrote to each room that it has yet to pack.
	written map[string]time.Time
}

func (p *packer) note(room string, at time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.written[room] = at
}

func (p *packer) run(ctx context.Context) {
	looks, search := time.Tick(p.after/6), time.NewTimer(firstSearch*p.after)
	for {
		select {
		case <-ctx.Done():
			return
		case <-looks:
			for _, room := range p.takeQuiet() {
				p.pack(ctx, room, false)
			}
		case <-search.C:
			p.search(ctx)
			search.Reset(24 * firstSearch * p.after)
		}
	}
}

func (p *packer) search(ctx context.Context) {
	for room, err := range p.store.Rooms(ctx) {
		if err == nil {
			p.pack(ctx, room, true)
		}
	}
}

func (p *packer) takeQuiet() (rooms []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for room, at := range p.written {
		if time.Since(at) >= p.after {
			rooms = append(rooms, room)
			delete(p.written, room)
		}
	}
	return rooms
}

func (p *packer) pack(ctx context.Context, room string, evenIfOlder bool) {
	switch err := p.store.pack(ctx, room, evenIfOlder); {
	case err == nil || ctx.Err() != nil:
	case errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrMoved): // Another hub was first.
	case errors.Is(err, store.ErrUnavailable):
		p.note(room, time.Now())
	default:
		p.logger.Warn("a room's log couldn't be packed", "error", err)
	}
}

// pack moves all of a log but its last entry, which appends need, into packs. Each is one atomic step.
func (s *Store) pack(ctx context.Context, room string, evenIfOlder bool) error {
	keys := []string{s.names.log(room), s.names.packs(room)}
	reply, err := s.run(ctx, plainRangeScript, keys, evenIfOlder)
	if err != nil {
		return err
	}
	plain := asList(reply)
	if len(plain) != 2 {
		return errOddReply
	}
	first, last := asSeq(plain[0]), asSeq(plain[1])
	if last-first < worthPacking {
		return nil
	}
	for n := packOf(first); n <= packOf(last-1); n++ {
		entries, _, err := s.Read(ctx, room, firstInPack(n), int(min(packSize, last-firstInPack(n))))
		if err != nil || len(entries) == 0 {
			return err
		}
		packed, end := encodePack(entries), entries[len(entries)-1]
		// The last hash vouches for every entry before it.
		if unpacked, err := decodePack(n, packed); err != nil || unpacked[len(unpacked)-1].Hash != end.Hash {
			return chain.ErrMalformed
		}
		if _, err := s.run(ctx, packScript, keys, n, int64(entries[0].Seq), int64(end.Seq), end.Hash, packed); err != nil {
			return err
		}
	}
	return nil
}
