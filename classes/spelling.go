package classes

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/recess/classes/gradebook"
)

// A spelling is a name without its case, accents and punctuation.
type spelling struct {
	words   []string
	letters []rune
	digits  string
}

func spell(name string) spelling {
	var s spelling
	bare := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsDigit(r):
			s.digits += string(r)
		case unicode.Is(unicode.Mn, r) || r == '\'' || r == '’':
			return -1
		case !unicode.IsLetter(r) && !unicode.IsMark(r):
			return ' '
		}
		return r
	}, norm.NFKD.String(cases.Fold().String(name)))
	s.words = strings.Fields(bare)
	s.letters = []rune(strings.Join(s.words, ""))
	return s
}

// resembles reports whether two names may well be one person's: they are a slip or two apart, or the
// words of one are among the other's, in any order. "Pupil 1" is never "Pupil 2".
func (s spelling) resembles(other spelling) bool {
	if s.digits != other.digits || len(s.words) == 0 || len(other.words) == 0 {
		return false
	}
	slips := min(2, min(len(s.letters), len(other.letters))/4)
	return within(s.letters, other.letters, slips) || s.has(other) || other.has(s)
}

func (s spelling) has(other spelling) bool {
	return !slices.ContainsFunc(other.words, func(word string) bool { return !slices.Contains(s.words, word) })
}

// within reports whether so many letters added, dropped, changed or exchanged turn one text into the other.
func within(a, b []rune, slips int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	switch {
	case len(a) == 0 || len(b) == 0:
		return len(a)+len(b) <= slips
	case slips == 0 || max(len(a)-len(b), len(b)-len(a)) > slips:
		return false
	case len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] && within(a[2:], b[2:], slips-1):
		return true
	}
	return within(a[1:], b[1:], slips-1) || within(a[1:], b, slips-1) || within(a, b[1:], slips-1)
}

func oneName(a, b string) bool { return gradebook.OneName(spell(a).words, spell(b).words) }

// maybeSiblings reports whether two names have a word in common without being one name.
func maybeSiblings(a, b string) bool {
	other := spell(b).words
	return !oneName(a, b) && slices.ContainsFunc(spell(a).words, func(word string) bool { return slices.Contains(other, word) })
}

// whollyNew reports whether two names seem to have different given names.
func whollyNew(a, b string) bool {
	first, second := spell(a), spell(b)
	switch {
	case oneName(a, b):
		return false
	case len(first.words) == 0 || len(second.words) == 0:
		return true
	case gradebook.IsEastAsian(first.letters[0]) || gradebook.IsEastAsian(second.letters[0]):
		return true // Lists have these in either order, so any word may be the given name.
	}
	return !slices.Contains(second.words, first.words[0]) && !slices.Contains(first.words, second.words[0])
}
