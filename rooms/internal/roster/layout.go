package roster

import (
	"slices"
)

const (
	absent = -1
	// headingsWithin is how many rows may come before the headings.
	headingsWithin = 30
)

// A layout says where a list keeps what.
type layout struct {
	// headings is the index of their row, or absent. Pupils begin at first.
	headings, first int
	// columns has each kind's columns, the preferred first.
	columns map[kind][]int
	// guessed is set if the columns were told by what they hold rather than by headings.
	guessed bool
}

func layoutOf(rows []row) layout {
	at, _ := findHeadings(rows)
	if at == absent {
		return guessLayout(rows, absent)
	}
	heads, body := rows[at], rows[at+1:]
	l := layout{headings: at, first: at + 1, columns: map[kind][]int{}}
	matches := make([]int, len(heads.cells))
	for column, cell := range heads.cells {
		matches[column] = headingOf(cell)
	}
	for i, heading := range headings {
		for column, match := range matches {
			if match == i && len(values(body, column)) > 0 {
				l.columns[heading.kind] = append(l.columns[heading.kind], column)
			}
		}
	}
	// A lone "Students" above several columns is a title, and a "Student" column of numbers holds ids.
	titled := len(heads.filled()) == 1 && most(body, func(r row) bool { return len(r.filled()) > 1 && !r.prose })
	for _, column := range slices.Clone(l.columns[fullName]) {
		if most(values(body, column), idLike.MatchString) {
			l.columns[fullName] = slices.DeleteFunc(l.columns[fullName], func(c int) bool { return c == column })
			l.columns[identifier] = append(l.columns[identifier], column)
		}
	}
	if titled || l.nameColumn() == absent {
		return guessLayout(rows, at)
	}
	return l
}

// findHeadings returns the row with the most headings that are known, and how many it has.
// Some pupils are called Ine, Mel or House, so it takes a heading for names, two others, or a first
// row whose one heading stands above e-mail addresses or secrets.
func findHeadings(rows []row) (at, known int) {
	at = absent
	for i, r := range rows[:min(len(rows), headingsWithin)] {
		var kinds []kind
		for column, cell := range r.cells {
			if k := kindOf(cell); k != unknown && (k != email || !isName(cell) || i+1 == len(rows) || !isName(rows[i+1].cell(column))) {
				kinds = append(kinds, k)
			}
		}
		plausible := slices.ContainsFunc(kinds, kind.names) || len(kinds) > 1 ||
			i == 0 && len(r.cells) > 1 && (slices.Contains(kinds, private) || slices.Contains(kinds, email))
		if plausible && len(kinds) > known {
			at, known = i, len(kinds)
		}
	}
	return at, known
}

func (l layout) column(k kind) int {
	if len(l.columns[k]) == 0 {
		return absent
	}
	return l.columns[k][0]
}

// nameColumn is the column of whole names, or else one with a part of them.
func (l layout) nameColumn() int {
	for _, k := range []kind{fullName, familyFirstName, givenName, familyName} {
		if column := l.column(k); column != absent {
			return column
		}
	}
	return absent
}

// values returns a column's cells that aren't empty.
func values(rows []row, column int) []string {
	var cells []string
	for _, r := range rows {
		if cell := r.cell(column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}
