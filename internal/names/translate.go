package names

import (
	"cmp"
	"embed"
	"strings"

	"example.com/recess/internal/locale"
)

// Files has the words of aliases, and the names of bots and teams, in each language, under words/.
//
//go:embed words
var Files embed.FS

// A Translator says in one language the names that the hub made up, which are stored in English.
// It leaves any other name as it is. The pages do the same, in lib/names.js.
type Translator struct{ words locale.Catalogue }

// In returns a language's Translator.
func In(language locale.Locale) Translator {
	return Translator{language.Catalogue(Files.ReadFile, "words")}
}

// Member translates an alias or a bot's name. An animal's key ends with its gender, which picks the adjective's form.
func (t Translator) Member(name string) string {
	first, second, _ := strings.Cut(name, " ")
	if first == "Robo" {
		return cmp.Or(t.words["bots."+second], name)
	}
	if t.words["adjectives."+first] == "" || strings.Contains(name, "_") {
		return name
	}
	for _, gender := range []string{"", "_feminine", "_neuter"} {
		if animal := t.words["animals."+second+gender]; animal != "" {
			return strings.Replace(cmp.Or(t.words["adjectives."+first+gender], t.words["adjectives."+first]), "{{animal}}", animal, 1)
		}
	}
	return name
}

// Team translates the name of a team.
func (t Translator) Team(name string) string { return cmp.Or(t.words["teams."+name], name) }
