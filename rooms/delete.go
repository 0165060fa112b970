package rooms

import (
	"context"
	"errors"

	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

// Delete removes a room for good, and if asked every competition of its class.
func (s *Service) Delete(ctx context.Context, request Request) (any, error) {
	wholeClass, err := request.flag("class", false)
	if err != nil {
		return nil, err
	}
	return inRoom(ctx, s, request, hosting, func(ctx context.Context, v visit) (any, error) {
		var class string
		v.Read(func(room *state.Room) { class = room.Origin.Class })
		codes, err := s.competitionsOf(ctx, classIndex(class))
		if err != nil {
			return nil, err
		}
		// The room that gives the authority goes last, so that a failed request can be repeated.
		others := false
		for _, code := range codes {
			if code == v.Code() {
				continue
			}
			err := s.withRoom(ctx, code, func(room *live.Room) error {
				if others = !wholeClass; others {
					return nil
				}
				return s.erase(ctx, room, class, true)
			})
			if err != nil && !errors.Is(err, live.ErrNoRoom) {
				return nil, err
			}
		}
		return nil, s.erase(ctx, v.Room, class, !others)
	})
}

// erase removes a room and the records that lead to it, unless it turns out to be another class's.
func (s *Service) erase(ctx context.Context, room *live.Room, class string, withCards bool) error {
	var origin state.Origin
	var seatCodes []string
	room.Read(func(room *state.Room) {
		origin, seatCodes = room.Origin, room.SeatCodes(func(m *state.Member) bool { return withCards || !m.Listed })
	})
	if origin.Class != class {
		return nil
	}
	if err := s.store.Delete(ctx, origin.Code); err != nil && !errors.Is(live.Explain(err), live.ErrNoRoom) {
		return err
	}
	// These hold nothing personal and lead nowhere now, so one that stays does no harm before it expires.
	_ = errors.Join(
		room.Sync(ctx),
		s.hub.Unlist(ctx, origin.Code),
		s.store.Put(ctx, live.WatchKey(origin.WatchID), nil, 0),
		s.store.Index(ctx, classIndex(class), origin.Code, nil, 0),
		s.putSeats(ctx, seatCodes, nil),
	)
	return nil
}
