package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"
)

//go:embed app
var embedded embed.FS

// The app routes these paths itself, so each is answered with index.html.
var (
	pages = []string{
		"/", "/new/{game}", "/r/{code}", "/replay/{watchId}/{table}", "/daily", "/games/{game}", "/games/{game}/{page}",
		"/teach", "/console/{code}", "/wall/{code}", "/cards/{code}", "/s", "/check",
	}
	embeddablePages = []string{"/w/{watchId}", "/tv"}
)

// mediaTypes is fixed here because a Windows registry can map .js to a type that browsers won't run.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".json": "application/json", ".png": "image/png",
}

// app serves the browser app under a prefix named by a hash of all of it. Modules import each other
// by relative paths, so everything can be cached for ever with no bundler.
type app struct {
	hash  string
	files map[string]*asset
}

type asset struct {
	mediaType string
	plain     []byte
	zipped    func() []byte
}

func newApp() *app {
	a, contents, sum := &app{files: map[string]*asset{}}, map[string][]byte{}, sha256.New()
	// Reading what is compiled in can't fail.
	_ = fs.WalkDir(embedded, "app", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			contents[name], _ = embedded.ReadFile(name)
			sum.Write([]byte(name))
			sum.Write(contents[name])
		}
		return nil
	})
	a.hash = hex.EncodeToString(sum.Sum(nil)[:6])
	for name, data := range contents {
		if path.Ext(name) == ".html" {
			data = bytes.ReplaceAll(data, []byte("/assets/HASH/"), []byte("/assets/"+a.hash+"/"))
		}
		a.files[strings.TrimPrefix(name, "app/")] = &asset{
			mediaType: mediaTypes[path.Ext(name)], plain: data, zipped: sync.OnceValue(func() []byte { return compress(data) }),
		}
	}
	return a
}

func compress(data []byte) []byte {
	var zipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // the level is valid, and a buffer takes any write
	_, _ = writer.Write(data)
	_ = writer.Close()
	return zipped.Bytes()
}

func (a *app) route(router chi.Router) {
	for _, pattern := range pages {
		router.Get(pattern, a.page(http.StatusOK))
	}
	for _, pattern := range embeddablePages {
		router.With(embeddable).Get(pattern, a.page(http.StatusOK))
	}
	router.Get("/assets/{hash}/*", a.asset)
	router.NotFound(a.page(http.StatusNotFound))
}

func (a *app) page(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		a.files["index.html"].serve(w, r, status)
	}
}

func (a *app) asset(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "*")
	file := a.files[name]
	if file == nil || name == "index.html" {
		http.NotFound(w, r)
		return
	}
	// A page from another version, during an upgrade, gets this version's file but mustn't keep it.
	w.Header().Set("Cache-Control", "no-store")
	if chi.URLParam(r, "hash") == a.hash {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if kind := path.Ext(name); kind == ".js" || kind == ".css" {
		dropPageHeaders(w.Header())
	}
	file.serve(w, r, http.StatusOK)
}

func (f *asset) serve(w http.ResponseWriter, r *http.Request, status int) {
	data := f.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		data = f.zipped()
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", f.mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	w.WriteHeader(status)
	_, _ = w.Write(data)
}
