package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A layout has the columns of each use, and reads pupils from rows by them.
type layout struct {
	columns map[Use][]int
	// whole has the columns of whole names. There are several if lists stand side by side.
	whole []column
	// eastAsian is set if the headings are in a language that writes the family name first.
	eastAsian bool
	// idShape is that of most ids.
	idShape shape
}

var familyLeads = regexp.MustCompile(`(?i)^(姓|苗字|성|họ)`)

func (r *reading) layout() layout { return layoutOf(r.columns) }

func layoutOf(columns []column) layout {
	l := layout{columns: map[Use][]int{}, idShape: idLike}
	for _, c := range columns {
		l.columns[c.use] = append(l.columns[c.use], c.index)
		if c.use == Name || c.use == FamilyGiven {
			l.whole = append(l.whole, c)
		}
		if c.use == ID {
			l.idShape = c.shape
		}
		l.eastAsian = l.eastAsian || c.use == Family && familyLeads.MatchString(c.heading)
	}
	return l
}

// nameCells returns a row's names as they were typed.
func (l layout) nameCells(r row) []string {
	var cells []string
	for _, use := range []Use{Name, FamilyGiven, Given, Family} {
		cells = append(cells, l.cells(r, use)...)
	}
	return cells
}

// cells returns a row's cells of one use that aren't empty or failed.
func (l layout) cells(r row, use Use) []string {
	return filter(mapped(l.columns[use], r.cell), func(cell string) bool { return cell != "" && cell != failed })
}

// lacksHalf reports whether a formula has failed where half of a row's name should be.
func (l layout) lacksHalf(r row) bool {
	return slices.Contains(mapped(slices.Concat(l.columns[Given], l.columns[Family]), r.cell), failed)
}

// name puts a name together from the nth column of whole names, or from the columns of its parts.
func (l layout) name(r row, n int) fullname {
	part := func(use Use) string { return strings.Join(slices.Compact(mapped(l.cells(r, use), bareName)), " ") }
	given, family := part(Given), part(Family)
	if family != "" {
		family = strings.TrimSpace(part(Particle) + " " + family)
	}
	if n < len(l.whole) && (given == "" || family == "") {
		if whole := bareName(r.cell(l.whole[n].index)); whole != "" && whole != failed {
			return parseName(whole, l.whole[n].use == FamilyGiven && !unspaced(whole))
		}
	}
	if l.eastAsian {
		return fullname{given: family, family: given}
	}
	return joinName(given, family)
}

// pupils returns a row's pupil, or one for each list that stands side by side. Their names aren't yet checked.
func (l layout) pupils(r row, swap bool) []Pupil {
	var pupils []Pupil
	for n := range max(1, len(l.whole)) {
		field := func(use Use) string {
			if n >= len(l.columns[use]) || shapeOf(r.cell(l.columns[use][n])) == blank {
				return ""
			}
			return r.cell(l.columns[use][n])
		}
		var id, address string
		if n < len(l.whole) {
			_, id, address = dissect(r.cell(l.whole[n].index))
		} else if cells := l.nameCells(r); cells != nil {
			_, id, address = dissect(strings.Join(cells, " "))
		}
		pupil := Pupil{
			Name: l.name(r, n).text(swap), ID: bareID(cmp.Or(field(ID), id)),
			Email: cmp.Or(emailAddress.FindString(field(Email)), address), Team: field(Team),
		}
		if pupil.Name != "" || n == 0 && len(l.nameCells(r)) == 0 {
			pupils = append(pupils, pupil)
		}
	}
	if pupils == nil {
		return []Pupil{{}}
	}
	return pupils
}

// formatted is a whole number as a spreadsheet may have saved it: 260,114 or 260114.0.
var formatted = regexp.MustCompile(`^(\d{1,3}(,\d{3})+|\d+\.0)$`)

// bareID drops the ' or # with which exports mark an id as text, and a number's formatting.
func bareID(id string) string {
	if formatted.MatchString(id) {
		return strings.ReplaceAll(strings.TrimSuffix(id, ".0"), ",", "")
	}
	return strings.TrimLeft(id, "'#")
}

func (p Pupil) brief() string {
	return strings.Join(filter([]string{p.Name, p.ID, p.Email, p.Team}, func(field string) bool { return field != "" }), " · ")
}
