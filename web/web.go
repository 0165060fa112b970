// Package web is the hub's HTTP face: the API's routes, and the browser app.
package web

import (
	"net/http"
	"net/netip"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"example.com/recess/classes"
	"example.com/recess/internal/refusal"
	"example.com/recess/players"
	"example.com/recess/rooms"
)

// Config is what pages are told of the hub, and whom it believes.
type Config struct {
	// PublicURL returns what links and QR codes name now. Its origin may open sockets, as may the request's own.
	PublicURL func() string
	// TrustedProxies may say, in X-Forwarded-For, whom they forward for.
	TrustedProxies []netip.Prefix
	Version        string
	// GamePages has the files of each game's browser folder.
	GamePages map[string]map[string][]byte
	// Public and NeedsKey mirror the rooms' own settings, so that pages offer only what will work.
	Public, NeedsKey bool
	// Players has the profiles that the rooms report to.
	Players *players.Service
	// Stopping, if set, fails /readyz early, so that a load balancer can turn away before clients are.
	Stopping func() bool
}

type server struct {
	Config
	rooms    *rooms.Service
	classes  *classes.Service
	app      *app
	consoles changes
}

// Handler returns all of the hub's public routes.
func Handler(rooms *rooms.Service, classes *classes.Service, config Config) http.Handler {
	s := &server{config, rooms, classes, newApp(config.GamePages), newChanges()}
	router := chi.NewRouter()
	router.Use(noteAddress(config.TrustedProxies), secureHeaders, middleware.GetHead)
	router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, http.StatusOK, status{"ok"}) })
	router.Get("/readyz", s.ready)
	router.Route("/api/v1", s.api)
	s.app.route(router)
	return router
}

func (s *server) api(api chi.Router) {
	api.Use(middleware.SetHeader("Cache-Control", "no-store"), s.guardCookies)
	api.NotFound(s.refuser(refusal.New("not_found")))
	api.MethodNotAllowed(s.refuser(refusal.New("bad_method")))

	api.Get("/hub", s.describe)
	api.With(middleware.Compress(5)).Get("/games", s.listGames)
	api.Post("/games/{game}/preview", s.preview)
	api.Get("/qr.svg", s.qrImage)
	api.Post("/qr", s.call(http.StatusOK, qrPaths))
	api.With(s.checkUpgrade).Get("/check/ws", checkSocket)

	api.Get("/rooms", s.call(http.StatusOK, s.listRooms))
	api.Post("/rooms", s.call(http.StatusCreated, s.createRoom))
	api.Post("/play", s.asPlayer(http.StatusCreated, s.playNow))
	api.Post("/daily", s.asPlayer(http.StatusCreated, s.startDaily))
	api.Post("/seats", s.call(http.StatusOK, s.findSeat))

	api.Get("/rooms/{code}", s.call(http.StatusOK, s.readRoom))
	api.Delete("/rooms/{code}", s.call(http.StatusNoContent, s.deleteRoom))
	api.With(s.checkUpgrade).Get("/rooms/{code}/ws", s.connect)
	api.Post("/rooms/{code}/members", s.asPlayer(http.StatusCreated, s.join))
	api.Post("/rooms/{code}/commands", s.call(http.StatusOK, s.command))
	api.Post("/rooms/{code}/reactions", s.call(http.StatusNoContent, s.react))
	api.Post("/rooms/{code}/daily", s.call(http.StatusOK, s.finishDaily))
	api.With(middleware.Compress(5)).Get("/rooms/{code}/tables/{table}/replay", s.replay)
	api.With(middleware.Compress(5)).Get("/rooms/{code}/report", s.call(http.StatusOK, s.review))

	s.playerRoutes(api)
	s.keyRoutes(api)
	s.planRoutes(api)
	s.eventRoutes(api)
	s.standingsRoutes(api)
	s.classRoutes(api)
	api.With(middleware.Compress(5)).Get("/rooms/{code}/class", s.call(http.StatusOK, s.showClass))
	for _, kind := range downloads {
		api.Get("/rooms/{code}/results."+kind.extension, s.downloadResults(kind))
	}
}

type status struct {
	Status string `json:"status"`
}

func (s *server) ready(w http.ResponseWriter, r *http.Request) {
	full, err := s.rooms.Ready(r.Context())
	if s.Stopping != nil && s.Stopping() {
		err = refusal.ErrStopping
	}
	switch {
	case err != nil:
		writeRefusal(w, http.StatusServiceUnavailable, s.rooms.Refuse(err))
	case full:
		writeJSON(w, http.StatusOK, status{"full"})
	default:
		writeJSON(w, http.StatusOK, status{"ready"})
	}
}

func (s *server) describe(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, map[string]any{
		"publicUrl": s.PublicURL(), "local": isLocal(s.PublicURL()),
		"public": s.Public, "needsKey": s.NeedsKey, "version": s.Version, "now": time.Now().UnixMilli(),
	})
}
