package web

import (
	"context"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"example.com/recess/games"
	"example.com/recess/internal/refusal"
	"example.com/recess/rooms"
)

// maxFind is in bytes, and above the longest name.
const maxFind = 400

func (s *server) standingsRoutes(api chi.Router) {
	api = api.With(middleware.Compress(1))
	api.Get("/rooms/{code}/standings", s.call(http.StatusOK, s.readStandings))
	api.Get("/rooms/{code}/standings/{member}", s.call(http.StatusOK, s.readPath))
	api.Get("/rooms/{code}/bracket", s.call(http.StatusOK, s.readBracket))
}

func (s *server) readStandings(ctx context.Context, r request) (any, error) {
	page, err := r.wholeNumber("page")
	if err != nil {
		return nil, err
	}
	query := rooms.StandingsQuery{Page: page, Division: r.query.Get("division"), Find: r.query.Get("find"), Language: s.app.languages.closest(r.locale())}
	if len(query.Find) > maxFind {
		return nil, refusal.With("bad_request.find", games.Args{"max": maxFind})
	}
	return s.rooms.Standings.Page(ctx, r.caller, query)
}

func (s *server) readPath(ctx context.Context, r request) (any, error) {
	return s.rooms.Standings.Path(ctx, r.caller, chi.URLParamFromCtx(ctx, "member"))
}

func (s *server) readBracket(ctx context.Context, r request) (any, error) {
	field, err := r.wholeNumber("field")
	if err != nil {
		return nil, err
	}
	part, err := r.wholeNumber("part")
	if err != nil {
		return nil, err
	}
	return s.rooms.Standings.Bracket(ctx, r.caller, field, part)
}

// wholeNumber reads one from the query, or 0 if it isn't there.
func (r request) wholeNumber(name string) (int, error) {
	if r.query.Get(name) == "" {
		return 0, nil
	}
	number, err := strconv.Atoi(r.query.Get(name))
	if err != nil || number < 0 {
		return 0, refusal.With("bad_request.wholeNumber", games.Args{"name": name})
	}
	return number, nil
}
