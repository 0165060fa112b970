package rooms

import (
	"context"
	"time"

	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/secret"
	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/wire"
)

// matchLife is how long a repeated "play now" leads to the same room.
const matchLife = 10 * time.Minute

// Public lists the public rooms.
func (s *Service) Public(ctx context.Context, _ Request) (any, error) {
	ctx, cancel := context.WithTimeout(ctx, requestPatience)
	defer cancel()
	listings, err := s.hub.Listings(ctx, func(live.Listing) bool { return !s.config.NoPublic })
	return map[string]any{"rooms": listings}, err
}

// PlayNow seats someone with a stranger who is waiting, or in a new room to wait for one.
func (s *Service) PlayNow(ctx context.Context, request Request) (any, error) {
	asked := struct {
		Game string `json:"game"`
	}{Game: "set"}
	if err := s.admitCreator(ctx, request, &asked); err != nil {
		return nil, err
	}
	if s.config.NoPublic {
		return nil, errNoPublic
	}
	settings, err := wire.Settings{Game: asked.Game, Public: new(true)}.ForNewRoom(s.catalog)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, requestPatience)
	defer cancel()
	code, err := s.match(ctx, request, settings)
	if err != nil {
		return nil, err
	}
	return s.joinAnonymously(ctx, request, code)
}

func (s *Service) joinAnonymously(ctx context.Context, request Request, code string) (answer joined, err error) {
	err = s.withRoom(ctx, code, func(room *live.Room) error {
		answer, err = s.join(ctx, request, room, "", &state.Entry{Joiner: &state.Joiner{}})
		return err
	})
	return answer, err
}

func (s *Service) match(ctx context.Context, request Request, settings state.Settings) (string, error) {
	code, err := s.waitingRoom(ctx, settings.Game)
	if err != nil {
		return "", err
	}
	if code == "" {
		made, err := s.create(ctx, request, state.Origin{Quick: true}, settings)
		if err != nil {
			return "", err
		}
		code = made.Code
	}
	if request.IdempotencyKey == "" {
		return code, nil
	}
	first, err := s.store.PutIfAbsent(ctx, "match:"+secret.Hash(request.IdempotencyKey+string(request.Body)), []byte(code), matchLife)
	return string(first), err
}

// waitingRoom returns "" if nobody is waiting. Listings lag, so each room is asked itself.
func (s *Service) waitingRoom(ctx context.Context, game string) (string, error) {
	listings, err := s.hub.Listings(ctx, func(l live.Listing) bool { return l.Quick && l.Game == game && l.Phase == state.Lobby })
	for _, listing := range listings {
		waiting := false
		// A room that can't be opened just isn't a match.
		_ = s.withRoom(ctx, listing.Code, func(room *live.Room) error {
			room.Read(func(room *state.Room) {
				waiting = room.Phase == state.Lobby && len(room.Members) < 2 && !room.Locked && room.Settings.Game == game
			})
			return nil
		})
		if waiting {
			return listing.Code, nil
		}
	}
	return "", err
}
