package web

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"example.com/recess/classes/results"
	"example.com/recess/classes/roster"
	"example.com/recess/internal/school"
)

func (s *server) termRoutes(api chi.Router) {
	api.With(middleware.Compress(5)).Get("/classes/{class}/marks.json", s.aboutClass(0, s.sendTerm))
	api.Get("/classes/{class}/marks.csv", s.aboutClass(0, s.downloadTerm("csv", results.WriteTermCSV)))
	api.Get("/classes/{class}/marks.xlsx", s.aboutClass(0, s.downloadTerm("xlsx", results.WriteTermXLSX)))
	api.Post("/classes/{class}/gradebook", s.aboutClass(roster.MaxSize, s.fillGradebook))
	api.Post("/seats/record", s.call(http.StatusOK, s.pupilsRecord))
}

// A classWriter writes its own answer, unless it fails.
type classWriter func(context.Context, http.ResponseWriter, request, *school.Class) error

// aboutClass serves a class's teacher and helpers, and reads nobody else's body.
func (s *server) aboutClass(bodyLimit int64, serve classWriter) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		asked := requestOf(r, nil)
		class, _, err := s.classes.Access.Use(r.Context(), asked.caller, chi.URLParam(r, "class"))
		if err == nil && bodyLimit > 0 {
			asked.body, err = readBody(w, r, bodyLimit)
		}
		if err == nil {
			err = serve(r.Context(), w, asked, &class)
		}
		if err != nil {
			s.refuse(w, err)
		}
	}
}

func (s *server) sendTerm(ctx context.Context, w http.ResponseWriter, _ request, class *school.Class) error {
	term, err := s.classes.Terms.Of(ctx, class)
	if err == nil {
		writeJSON(w, http.StatusOK, term)
	}
	return err
}

func (s *server) downloadTerm(extension string, write func(io.Writer, results.Term) error) classWriter {
	return func(ctx context.Context, w http.ResponseWriter, r request, class *school.Class) error {
		var file bytes.Buffer
		term, err := s.classes.Terms.Of(ctx, class)
		if err == nil {
			term.Locale = r.locale()
			err = write(&file, term)
		}
		if err == nil {
			sendFile(w, "recess-marks", extension, file.Bytes())
		}
		return err
	}
}

func (s *server) fillGradebook(ctx context.Context, w http.ResponseWriter, r request, class *school.Class) error {
	dryRun, dryRunErr := r.flag("dryRun", false)
	options, optionsErr := roster.ParseOptions(r.query)
	if err := cmp.Or(dryRunErr, optionsErr); err != nil {
		return err
	}
	file, err := s.classes.Terms.Gradebook(ctx, class, r.query.Get("lesson"), r.body, options)
	switch {
	case err != nil:
	case dryRun:
		writeJSON(w, http.StatusOK, file)
	default:
		w.Header().Set("Recess-Unmatched", strconv.Itoa(len(file.Unmatched)))
		sendFile(w, "recess-for-"+file.System, file.Extension, file.Data)
	}
	return err
}

func (s *server) pupilsRecord(ctx context.Context, r request) (any, error) {
	var asked struct {
		SeatCode string `json:"seatCode"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	class, pupil, err := s.rooms.SeatCards.Pupil(ctx, r.caller, asked.SeatCode)
	if err != nil {
		return nil, err
	}
	return s.classes.Terms.Record(ctx, &class, pupil.Card)
}
