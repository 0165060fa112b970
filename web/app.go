package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"example.com/recess/classes/roster"
	"example.com/recess/games/options"
	"example.com/recess/internal/locale"
	"example.com/recess/internal/names"
	"example.com/recess/internal/refusal"
)

//go:embed app
var embedded embed.FS

// The app routes these paths itself, so each is answered with index.html.
var (
	pages = []string{
		"/", "/new/{game}", "/r/{code}", "/replay/{watchId}/{table}", "/daily", "/games/{game}", "/games/{game}/{page}",
		"/me", "/players/{player}", "/leaderboards",
		"/teach", "/key", "/sign-in", "/console/{code}", "/wall/{code}", "/cards/{code}", "/s", "/check",
		"/lesson", "/lesson/{plan}", "/try",
		"/events/new", "/e/{code}", "/certificates/{code}",
		"/class/{id}", "/class/{id}/cards", "/class/{id}/term", "/class/{id}/term/{pupil}", "/report/{code}",
	}
	embeddablePages = []string{"/w/{watchId}", "/standings/{watchId}", "/tv"}
)

// emptyPage stands in for the files that the app asks of every game, where a game lacks them.
// The app supplies what these don't export.
var emptyPage = map[string]string{"view.js": "", "art.js": "", "findings.js": "", "style.css": "", "words/en.json": "{}"}

// app serves the browser app under a prefix named by a hash of all of it. Modules import each other
// by relative paths, so everything can be cached for ever with no bundler.
type app struct {
	hash      string
	files     map[string]*asset
	languages *languages
	// indexes has index.html in each language.
	indexes map[locale.Locale]*asset
	// gameWords has each language's catalogues by game, which are read when first wanted.
	gameWords map[locale.Locale]func() map[string]locale.Catalogue
}

// newApp serves the shell, and each game's page beneath it at games/<id>/.
func newApp(gamePages map[string]map[string][]byte) *app {
	contents := map[string][]byte{}
	addFolder(contents, "", embedded, "app")
	addFolder(contents, "words/refusals", refusal.Files, "words")
	addFolder(contents, "words/roster", roster.Words, "words")
	addFolder(contents, "words/options", options.Files, "words")
	addFolder(contents, "words/names", names.Files, "words")
	for game, files := range gamePages {
		for name, data := range files {
			contents[path.Join("games", game, name)] = data
		}
		for name, text := range emptyPage {
			if name = path.Join("games", game, name); contents[name] == nil {
				contents[name] = []byte(text)
			}
		}
	}
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		sum.Write([]byte(name))
		sum.Write(contents[name])
	}
	a := &app{hash: hex.EncodeToString(sum.Sum(nil)[:6]), files: map[string]*asset{}}
	index := template.Must(template.New("").Parse(strings.ReplaceAll(string(contents["index.html"]), "/assets/HASH/", a.prefix())))
	delete(contents, "index.html")
	for name, data := range contents {
		a.files[name] = newAsset(name, data)
	}
	a.languages = newLanguages(contents)
	a.languages.completeCatalogues(a.files)
	a.indexes, a.gameWords = map[locale.Locale]*asset{}, map[locale.Locale]func() map[string]locale.Catalogue{}
	for _, language := range a.languages.offered {
		a.indexes[language] = makeAsset("index.html", func() []byte { return a.languages.index(index, language) })
		a.gameWords[language] = sync.OnceValue(func() map[string]locale.Catalogue {
			return a.languages.gameWords(language, slices.Collect(maps.Keys(gamePages)))
		})
	}
	return a
}

// addFolder adds the files of an embedded folder, under another folder's name.
func addFolder(contents map[string][]byte, as string, from embed.FS, folder string) {
	// Reading what is compiled in can't fail.
	_ = fs.WalkDir(from, folder, func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			contents[path.Join(as, strings.TrimPrefix(name, folder+"/"))], _ = from.ReadFile(name)
		}
		return nil
	})
}

func (a *app) prefix() string { return "/assets/" + a.hash + "/" }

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
		w.Header().Set("Vary", "Accept-Language")
		a.indexes[a.languages.preferred(r)].serve(w, r, status)
	}
}

func (a *app) asset(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "*")
	file := a.files[name]
	if file == nil {
		http.NotFound(w, r)
		return
	}
	// A page from another version, during an upgrade, gets this version's file but mustn't keep it.
	w.Header().Set("Cache-Control", "no-store")
	if chi.URLParam(r, "hash") == a.hash {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if kind := path.Ext(name); kind == ".js" || kind == ".css" || kind == ".json" {
		dropPageHeaders(w.Header())
	}
	file.serve(w, r, http.StatusOK)
}
