package web

import (
	"bytes"
	"encoding/json"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"example.com/recess/internal/locale"
)

// languages are those that the app is offered in: one for each file in words/ui.
type languages struct {
	// offered starts with English.
	offered []locale.Locale
	matcher language.Matcher
	// contents has the app's files.
	contents map[string][]byte
}

func newLanguages(contents map[string][]byte) *languages {
	l := &languages{offered: []locale.Locale{locale.English}, contents: contents}
	tags := []language.Tag{language.English}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		if folder, file := path.Split(name); folder == "words/ui/" && file != "en.json" {
			found := locale.Locale(strings.TrimSuffix(file, ".json"))
			l.offered, tags = append(l.offered, found), append(tags, found.Tag())
		}
	}
	l.matcher = language.NewMatcher(tags)
	return l
}

// preferred returns the offered language that suits a browser best.
func (l *languages) preferred(r *http.Request) locale.Locale {
	wanted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a malformed header wants none
	_, index, confidence := l.matcher.Match(wanted...)
	if confidence == language.No {
		return locale.English
	}
	return l.offered[index]
}

// closest returns the offered language of a locale.
func (l *languages) closest(to locale.Locale) locale.Locale {
	return to.Closest(func(language locale.Locale) bool { return slices.Contains(l.offered, language) })
}

func (l *languages) catalogue(language locale.Locale, folder string) locale.Catalogue {
	return language.Catalogue(func(name string) ([]byte, error) {
		if l.contents[name] == nil {
			return nil, fs.ErrNotExist
		}
		return l.contents[name], nil
	}, folder)
}

// completeCatalogues gives every catalogue a file in every language, with English for whatever isn't translated.
func (l *languages) completeCatalogues(files map[string]*asset) {
	for name := range l.contents {
		folder := path.Dir(name)
		if path.Base(name) != "en.json" || path.Base(folder) != "words" && path.Dir(folder) != "words" {
			continue
		}
		untranslated := *files[name]
		untranslated.language = locale.English
		for _, language := range l.offered[1:] {
			file := folder + "/" + string(language) + ".json"
			files[file] = &untranslated
			if l.contents[file] != nil {
				files[file] = makeAsset(file, func() []byte { return plainJSON(l.catalogue(language, folder)) })
			}
		}
	}
}

// plainJSON leaves < and > as they are, which is shorter.
func plainJSON(value any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // texts can always be encoded
	return bytes.TrimSpace(text.Bytes())
}

// index returns index.html in a language. It lists the others, for the page's menu.
func (l *languages) index(page *template.Template, language locale.Locale) []byte {
	menu := map[locale.Locale][2]string{}
	for _, offered := range l.offered {
		menu[offered] = [2]string{l.catalogue(offered, "words/start")["language"], direction(offered)}
	}
	var html bytes.Buffer
	// The template is compiled in, and tests run it.
	_ = page.Execute(&html, map[string]any{
		"Language": language, "Direction": direction(language), "Menu": string(plainJSON(menu)),
		"Words": l.catalogue(language, "words/start"),
	})
	return html.Bytes()
}

func direction(language locale.Locale) string {
	if language.RightToLeft() {
		return "rtl"
	}
	return "ltr"
}

// locale is the one that the request names as "lang". Without that, every answer is in English.
func (r request) locale() locale.Locale { return locale.Parse(r.query.Get("lang")) }
