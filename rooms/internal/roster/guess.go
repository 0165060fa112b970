package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// guessFrom is how many rows are looked at, which bounds what a large file can cost.
const guessFrom = 200

var (
	idLike = regexp.MustCompile(`^(\pL{1,3}[-_]?\d+|\d{3,})$`)
	// packedDate is a birth date without its punctuation, which would pass for an id.
	packedDate = regexp.MustCompile(`^((19|20)\d\d[01]\d[0-3]\d|[0-3]\d[0-3]\d(19|20)\d\d)$`)
)

// guessLayout tells the columns by what they hold. Headings, unless absent, is a row that names none
// of the names' columns.
func guessLayout(rows []row, headings int) layout {
	l := layout{headings: headings, first: headings + 1, columns: map[kind][]int{}, guessed: true}
	l.first += leadingTitles(rows[l.first:])
	body := slices.DeleteFunc(slices.Clone(rows[l.first:min(len(rows), l.first+guessFrom)]), isTitle)
	width := 0
	for _, r := range body {
		width = max(width, len(r.cells))
	}
	var named []int
	for column := range width {
		k := guessKind(values(body, column))
		if headings != absent {
			if said := kindOf(rows[headings].cell(column)); said != unknown && !said.names() {
				k = said
			}
		}
		if k == fullName {
			named = append(named, column)
		} else {
			l.columns[k] = append(l.columns[k], column)
		}
	}
	l.placeNames(body, named)
	return l
}

// leadingTitles counts the first rows that lack the numbering or the columns that the rest have.
func leadingTitles(rows []row) int {
	numbered := func(r row) bool { return bullet.MatchString(r.filled()[0]) }
	tabular := func(r row) bool { return len(r.filled()) > 1 && !r.prose }
	if most(rows, numbered) {
		return slices.IndexFunc(rows, numbered)
	}
	if most(rows, tabular) {
		return slices.IndexFunc(rows, tabular)
	}
	return 0
}

func guessKind(cells []string) kind {
	switch {
	case most(cells, func(cell string) bool { return emailAddress.FindString(cell) == cell }):
		return email
	case most(cells, func(cell string) bool { return staffRole.MatchString(fold(cell)) || pupilRole.MatchString(fold(cell)) }) &&
		slices.ContainsFunc(cells, func(cell string) bool { return pupilRole.MatchString(fold(cell)) }):
		return role
	case most(cells, idLike.MatchString):
		if distinct(cells) == len(cells) && !most(cells, packedDate.MatchString) && !counting(cells) {
			return identifier
		}
	case most(cells, isName):
		return fullName
	}
	return unknown
}

var pupilRole = whole(pupilWords)

// placeNames takes the first column of words for the names. The next may hold their other half, or teams.
func (l layout) placeNames(body []row, named []int) {
	if len(named) == 0 {
		return
	}
	first := named[0]
	l.columns[fullName] = []int{first}
	if !slices.Contains(named, first+1) {
		return
	}
	left, right := values(body, first), values(body, first+1)
	switch whole := len(left) > 2 && most(left, severalWords); {
	case whole && len(right) >= 4 && 2*distinct(right) <= len(right):
		l.columns[team] = []int{first + 1}
	case most(body, func(r row) bool { return r.prose }):
	case whole && !most(right, severalWords), most(left, capitalised) && !most(right, capitalised):
	default:
		l.columns[fullName], l.columns[givenName], l.columns[familyName] = nil, []int{first}, []int{first + 1}
	}
}

func severalWords(cell string) bool { return strings.Contains(bullet.ReplaceAllString(cell, ""), " ") }
func capitalised(cell string) bool  { return cell != strings.ToLower(cell) }

func distinct(cells []string) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }

// counting reports whether the cells only number the rows.
func counting(cells []string) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}
