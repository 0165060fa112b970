package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/js"
	"github.com/tdewolff/minify/v2/json"

	"example.com/recess/internal/locale"
)

// mediaTypes comes before package mime, which has no fonts of its own, and which a Windows registry
// can lead to give a script a type that browsers won't run.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml", ".json": "application/json",
	".js": "text/javascript; charset=utf-8", ".mjs": "text/javascript; charset=utf-8",
	".woff2": "font/woff2", ".woff": "font/woff", ".ttf": "font/ttf", ".otf": "font/otf",
}

// minifier leaves out comments and spaces, which are a fifth of what a first visit would fetch.
// It keeps names, so that an error in the browser can still be traced.
var minifier = func() *minify.M {
	m := minify.New()
	m.Add("text/javascript", &js.Minifier{KeepVarNames: true})
	m.AddFunc("application/json", json.Minify)
	return m
}()

// An asset is a file of the browser app. It is made small when it is first asked for.
type asset struct {
	mediaType     string
	plain, zipped func() []byte
	// language is set for a catalogue that stands in for another language's.
	language locale.Locale
}

func newAsset(name string, source []byte) *asset {
	return makeAsset(name, func() []byte { return source })
}

func makeAsset(name string, makeSource func() []byte) *asset {
	extension := strings.ToLower(path.Ext(name))
	f := &asset{mediaType: cmp.Or(mediaTypes[extension], mime.TypeByExtension(extension), "application/octet-stream")}
	f.plain = sync.OnceValue(func() []byte {
		source := makeSource()
		small, err := minifier.Bytes(f.mediaType, bytes.Clone(source))
		if err == nil {
			// The minifier breaks some valid code, such as "export {};", so it must be able to read its own output.
			_, err = minifier.Bytes(f.mediaType, bytes.Clone(small))
		}
		if err != nil {
			return source // It may also be of another type, or have a mistake that the browser will report.
		}
		return small
	})
	f.zipped = sync.OnceValue(func() []byte { return compress(f.plain()) })
	return f
}

func compress(data []byte) []byte {
	var zipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // the level is valid, and a buffer takes any write
	_, _ = writer.Write(data)
	_ = writer.Close()
	return zipped.Bytes()
}

func (f *asset) serve(w http.ResponseWriter, r *http.Request, status int) {
	data := f.plain()
	w.Header().Set("Content-Type", f.mediaType)
	if f.language != "" {
		w.Header().Set("Content-Language", string(f.language))
	}
	// Safari plays a sound only from a server that can send a part of it.
	if status == http.StatusOK && r.Header.Get("Range") != "" {
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
		return
	}
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		data = f.zipped()
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Add("Vary", "Accept-Encoding")
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	w.WriteHeader(status)
	_, _ = w.Write(data)
}
