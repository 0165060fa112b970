package locale

import (
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestSpreadsheetsFollowTheRegion(t *testing.T) {
	for text, want := range map[string]string{
		"": ",.", "en-GB": ",.", "../x": ",.", "de": ";,", "de-CH": ";.", "es": ";,", "es-MX": ",.", "fr-CA": ";,", "pt-BR": ";,",
		"nl": ";,", "pl": ";,", "zh-CN": ",.", "ja": ",.", "ar": ";.", "ar-EG": ";.",
	} {
		l := Parse(text)
		if got := string(l.ListSeparator()) + map[bool]string{true: ",", false: "."}[l.DecimalComma()]; got != want {
			t.Errorf("%q has the separator and decimal mark %s, want %s", text, got, want)
		}
	}
}

func TestACatalogueHasEnglishOnlyWhereItHasNoTranslation(t *testing.T) {
	files := fstest.MapFS{
		"words/en.json": {Data: []byte(`{"hello": "Hello, {{name}}", "new": "New", "cards_one": "A card", "cards_other": "Cards"}`)},
		"words/ja.json": {Data: []byte(`{"hello": "こんにちは、{{name}}", "cards_other": "カード"}`)},
	}
	got := Parse("ja-JP").Catalogue(files.ReadFile, "words")
	if diff := cmp.Diff(Catalogue{"hello": "こんにちは、{{name}}", "new": "New", "cards_other": "カード"}, got); diff != "" {
		t.Error(diff)
	}
	if text := Parse("sv").Catalogue(files.ReadFile, "words").Text("hello", map[string]any{"name": "{{name}}!"}); text != "Hello, {{name}}!" {
		t.Errorf("a language with no file says %q", text)
	}
}
