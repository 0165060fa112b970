package locale

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"strings"
)

// A Catalogue has texts by their keys.
type Catalogue map[string]string

// A Reader returns a file by its name, as an embed.FS's ReadFile does.
type Reader func(name string) ([]byte, error)

// form ends the key of one form of a text.
var form = regexp.MustCompile(`(_ordinal)?_(zero|one|two|few|many|other|feminine|neuter)$`)

// Catalogue reads the closest language's file in a folder. A text that it lacks is in English.
func (l Locale) Catalogue(read Reader, folder string) Catalogue {
	file := func(language Locale) (texts Catalogue) {
		if data, err := read(folder + "/" + string(language) + ".json"); err != nil || json.Unmarshal(data, &texts) != nil {
			return nil
		}
		return texts
	}
	own := file(l.Closest(func(language Locale) bool { return file(language) != nil }))
	translated := map[string]bool{}
	for key := range own {
		translated[form.ReplaceAllString(key, "")] = true
	}
	texts := Catalogue{}
	for key, text := range file(English) {
		if !translated[form.ReplaceAllString(key, "")] {
			texts[key] = text
		}
	}
	maps.Copy(texts, own)
	return texts
}

// Text returns a key's text with its {{placeholders}} filled. It knows no plurals.
func (c Catalogue) Text(key string, args map[string]any) string {
	var pairs []string
	for name, value := range args {
		pairs = append(pairs, "{{"+name+"}}", fmt.Sprint(value))
	}
	return strings.NewReplacer(pairs...).Replace(c[key])
}
