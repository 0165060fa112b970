package web

import (
	"bytes"
	"context"
	"io"
	"net/http"

	"example.com/recess/classes/results"
)

func (s *server) showClass(ctx context.Context, r request) (any, error) {
	console, err := s.rooms.Hosts.Console(ctx, r.caller)
	if err != nil || !r.query.Has("since") {
		return console, err
	}
	return s.consoles.since(r.caller.Room, r.query.Get("since"), console)
}

// A download is a kind of file that results come as.
type download struct {
	extension string
	write     func(io.Writer, results.Sheet) error
}

var downloads = []download{
	{"csv", results.WriteCSV},
	{"xlsx", results.WriteXLSX},
	{"json", results.WriteJSON},
}

func (s *server) downloadResults(kind download) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var file bytes.Buffer
		if err := s.writeResults(r.Context(), requestOf(r, nil), kind, &file); err != nil {
			s.refuse(w, err)
			return
		}
		sendFile(w, "recess-results", kind.extension, file.Bytes())
	}
}

func (s *server) writeResults(ctx context.Context, r request, kind download, file io.Writer) error {
	guests, err := r.flag("guests", true)
	if err != nil {
		return err
	}
	sheet, err := s.classes.Results.Sheet(ctx, r.caller, guests)
	if err != nil {
		return err
	}
	if kind.extension != "json" {
		titles := map[string]string{}
		for _, game := range s.gamesIn(r.locale()) {
			titles[game.EnglishTitle] = game.Title
		}
		sheet.Translate(r.locale(), titles)
	}
	return kind.write(file, sheet)
}
