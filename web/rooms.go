package web

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"example.com/recess/internal/background"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/store"
	"example.com/recess/rooms"
)

func (s *server) listRooms(ctx context.Context, _ request) (any, error) {
	listings, err := s.rooms.PublicRooms(ctx)
	return map[string]any{"rooms": listings}, err
}

// decodeCreation tells someone who lacks the creation key of that, sooner than of a fault in their body.
func (s *server) decodeCreation(ctx context.Context, r request, into any) error {
	if err := r.decode(into); err != nil {
		return cmp.Or(s.rooms.Creator.Authorize(ctx, r.caller), err)
	}
	return nil
}

func (s *server) createRoom(ctx context.Context, r request) (any, error) {
	var body rooms.NewRoom
	if err := s.decodeCreation(ctx, r, &body); err != nil {
		return nil, err
	}
	return s.rooms.Creator.Create(ctx, r.caller, body)
}

func (s *server) playNow(ctx context.Context, r playerRequest) (any, error) {
	body := struct {
		seatAsker
		Game string `json:"game"`
		Mode string `json:"mode"`
	}{Game: s.rooms.Queue.DefaultGame()}
	if err := s.decodeCreation(ctx, r.request, &body); err != nil {
		return nil, err
	}
	caller, err := s.seatFor(ctx, r, body.seatAsker)
	if err != nil {
		return nil, err
	}
	return s.rooms.Queue.Join(ctx, caller, body.Game, body.Mode)
}

func (s *server) startDaily(ctx context.Context, r playerRequest) (any, error) {
	var body struct {
		seatAsker
		UTCOffset int `json:"utcOffset"`
	}
	if err := s.decodeCreation(ctx, r.request, &body); err != nil {
		return nil, err
	}
	caller, err := s.seatFor(ctx, r, body.seatAsker)
	if err != nil {
		return nil, err
	}
	return s.rooms.Daily.Start(ctx, caller, body.UTCOffset)
}

func (s *server) finishDaily(ctx context.Context, r request) (any, error) {
	return s.rooms.Daily.Finish(ctx, r.caller)
}

func (s *server) findSeat(ctx context.Context, r request) (any, error) {
	var body rooms.Joiner
	if err := r.decode(&body); err != nil {
		return nil, err
	}
	found, err := s.rooms.SeatCards.Find(ctx, r.caller, body.SeatCode)
	if err == nil && found.Code == "" {
		err = refusal.New("no_room.noLesson")
	}
	return found, err
}

func (s *server) readRoom(ctx context.Context, r request) (any, error) {
	poll := rooms.Poll{Epoch: r.query.Get("epoch"), Wait: r.query.Has("after")}
	poll.Focus.Follow = r.query.Get("follow")
	if tables := r.query.Get("tables"); tables != "" {
		poll.Focus.Tables = strings.Split(tables, ",")
	}
	if poll.Wait {
		after, err := strconv.ParseInt(r.query.Get("after"), 10, 64)
		if err != nil || after < 0 {
			return nil, refusal.New("bad_request.after")
		}
		poll.After = store.Seq(after)
	}
	return s.rooms.Clients.Read(ctx, r.caller, poll)
}

func (s *server) deleteRoom(ctx context.Context, r request) (any, error) {
	wholeClass, err := r.flag("class", false)
	if err != nil {
		return nil, err
	}
	return nil, s.rooms.Deleter.Delete(ctx, r.caller, wholeClass)
}

func (s *server) join(ctx context.Context, r playerRequest) (any, error) {
	var body struct {
		seatAsker
		rooms.Joiner
	}
	if err := r.decode(&body); err != nil {
		return nil, err
	}
	caller, err := s.seatFor(ctx, r, body.seatAsker)
	if err != nil {
		return nil, err
	}
	return s.rooms.Members.Join(ctx, caller, body.Joiner)
}

func (s *server) command(ctx context.Context, r request) (any, error) {
	return s.rooms.Clients.Command(ctx, r.caller, r.body)
}

func (s *server) react(ctx context.Context, r request) (any, error) {
	var body struct {
		Reaction string `json:"reaction"`
	}
	if err := r.decode(&body); err != nil {
		return nil, err
	}
	return nil, s.rooms.Clients.React(ctx, r.caller, body.Reaction)
}

func (s *server) review(ctx context.Context, r request) (any, error) {
	return s.rooms.Replays.Review(ctx, r.caller)
}

// replay writes the frames one by one. Encoding megabytes in one piece would have the collector hold up every room.
func (s *server) replay(w http.ResponseWriter, r *http.Request) {
	frames, err := s.rooms.Replays.Table(r.Context(), requestOf(r, nil).caller, chi.URLParam(r, "table"))
	if err != nil {
		s.refuse(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	// Only a client that has gone can make a write fail.
	_, _ = io.WriteString(w, `{"frames":[`)
	var pacer background.Pacer // The writer compresses.
	for i, frame := range frames {
		pacer.Step()
		if i > 0 {
			_, _ = io.WriteString(w, ",")
		}
		_, _ = w.Write(frame)
	}
	_, _ = io.WriteString(w, "]}\n")
}
