package roster

import (
	"html"
	"slices"
	"strings"
	"unicode"
)

// A row has at least one cell that isn't empty.
type row struct {
	line  int
	cells []string
	// prose marks cells that were split at a comma and a space, as in "Okafor, Ada".
	prose bool
}

// appendRow tidies the cells, and adds them to the rows unless all are empty.
func appendRow(rows []row, line int, cells []string, prose bool) []row {
	cells = cells[:min(len(cells), maxColumns)]
	for i, cell := range cells {
		cells[i] = tidy(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		return rows
	}
	return append(rows, row{line: line, cells: slices.Clone(cells), prose: prose})
}

// tidy drops what copying leaves in text: odd spaces, direction marks, soft hyphens, HTML entities and
// the ="…" with which exports protect leading zeros. Joiners stay, since Persian and Indic names need them.
func tidy(cell string) string {
	if inner, ok := strings.CutPrefix(cell, `="`); ok {
		cell = strings.TrimSuffix(inner, `"`)
	}
	cell = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Cc) && !unicode.IsSpace(r) && !unicode.Is(unicode.Join_Control, r) {
			return -1
		}
		return r
	}, html.UnescapeString(cell))
	return strings.Join(strings.Fields(cell), " ")
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) wide() bool { return len(r.cells) > 1 }

// filled returns the cells that aren't empty.
func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// count is how many of the items pass a test.
func count[T any](items []T, test func(T) bool) int {
	passed := 0
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return passed
}

// most reports whether over half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool { return 2*count(items, test) > len(items) }
