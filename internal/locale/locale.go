// Package locale has what the hub must know of a reader's language. That is little, since pages put
// most of what it sends into words themselves.
package locale

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// A Locale is a language tag, with or without a region: "de" or "de-CH". An empty one is English.
type Locale string

// English is the language that every catalogue is first written in.
const English Locale = "en"

// Parse returns English for what isn't a tag.
func Parse(text string) Locale {
	tag, err := language.Parse(text)
	if err != nil {
		return English
	}
	return Locale(tag.String())
}

// Tag is the locale as golang.org/x/text takes it.
func (l Locale) Tag() language.Tag {
	if l == "" {
		return language.English
	}
	return language.Make(string(l))
}

// Closest returns the locale, or else the longest start of it, that is on offer. It is English if none is.
func (l Locale) Closest(offered func(Locale) bool) Locale {
	for ; l != ""; l = l[:max(0, strings.LastIndex(string(l), "-"))] {
		if offered(l) {
			return l
		}
	}
	return English
}

// RightToLeft reports whether the language is written that way.
func (l Locale) RightToLeft() bool {
	return slices.Contains([]string{"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"}, l.script())
}

func (l Locale) script() string {
	script, _ := l.Tag().Script()
	return script.String()
}

// DecimalComma reports whether a half is written 0,5.
func (l Locale) DecimalComma() bool {
	return strings.Contains(message.NewPrinter(l.Tag()).Sprintf("%.1f", 0.5), ",")
}

// ListSeparator is what Excel expects between the cells of a CSV file, going by Windows' regional settings.
func (l Locale) ListSeparator() rune {
	region, _ := l.Tag().Region()
	if l.DecimalComma() || l.script() == "Arab" || region.String() == "CH" || region.String() == "LI" {
		return ';'
	}
	return ','
}
