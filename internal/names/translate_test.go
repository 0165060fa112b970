package names

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"example.com/recess/internal/locale"
)

func TestEveryAliasHasATranslationOfItsOwn(t *testing.T) {
	files, _ := fs.Glob(Files, "words/*.json")
	for _, file := range files {
		translator, seen := In(locale.Locale(strings.TrimSuffix(path.Base(file), ".json"))), map[string]string{}
		for n := range uint64(len(adjectives) * len(animals)) {
			alias := Alias(n)
			adjective, animal, _ := strings.Cut(alias, " ")
			if file == "words/en.json" && (translator.words["adjectives."+adjective] == "" || translator.words["animals."+animal] == "") {
				t.Fatalf("the catalogue lacks a word of %s", alias)
			}
			said := translator.Member(alias)
			if other := seen[said]; other != "" {
				t.Fatalf("%s: %s and %s are both %s", file, alias, other, said)
			}
			seen[said] = alias
		}
	}
}
