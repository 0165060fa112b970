package classes

import (
	"cmp"
	"slices"
	"strings"

	"example.com/recess/internal/school"
)

// unmatched is the pupil of a row that is nobody in the class.
const unmatched = -1

// mostChoices is how many pupils a question offers.
const mostChoices = 8

// A matching says which of a class's pupils each row of a list is. Where a row stands never counts.
type matching struct {
	rows   []school.Person
	pupils []school.Pupil
	// pupilOf has, for each row, an index in pupils.
	pupilOf []int
	taken   []bool
	// renumbered is set if an id is seen to have passed from one pupil to another.
	renumbered bool
}

// match pairs what is beyond doubt: by id, then e-mail, then name.
func match(rows []school.Person, pupils []school.Pupil) *matching {
	m := &matching{rows, pupils, slices.Repeat([]int{unmatched}, len(rows)), make([]bool, len(pupils)), false}
	m.pairAlike()
	m.pairByIDAndName()
	m.pairBy(func(p school.Person) string { return both(p.Email, p.Name) }, idsAgree)
	m.pairBy(func(p school.Person) string { return p.Email }, func(a, b school.Person) bool { return idsAgree(a, b) && oneName(a.Name, b.Name) })
	nothingDiffers := func(a, b school.Person) bool { return idsAgree(a, b) && emailsAgree(a, b) }
	m.pairBy(func(p school.Person) string { return both(p.Name, p.Team) }, nothingDiffers)
	m.pairBy(func(p school.Person) string { return p.Name }, nothingDiffers)
	m.pairRenamed()
	return m
}

func (m *matching) pair(row, pupil int) { m.pupilOf[row], m.taken[pupil] = pupil, true }

// pairAlike pairs the rows that say just what the class already does. Among namesakes that changes
// nothing for anyone, so long as there is a row for each.
func (m *matching) pairAlike() {
	rows, pupils := map[school.Person][]int{}, map[school.Person][]int{}
	for row, person := range m.rows {
		rows[person] = append(rows[person], row)
	}
	for i, pupil := range m.pupils {
		pupils[pupil.Person] = append(pupils[pupil.Person], i)
	}
	for person, alike := range pupils {
		if len(rows[person]) < len(alike) {
			alike = slices.DeleteFunc(alike, func(i int) bool { return m.pupils[i].Withdrawn })
		}
		for i := 0; i < len(alike) && len(rows[person]) >= len(alike); i++ {
			m.pair(rows[person][i], alike[i])
		}
	}
}

// leftBy indexes the pupils who are unpaired.
func (m *matching) leftBy(key func(school.Person) string) map[string][]int {
	byKey := map[string][]int{}
	for i, pupil := range m.pupils {
		if text := strings.ToLower(key(pupil.Person)); text != "" && !m.taken[i] {
			byKey[text] = append(byKey[text], i)
		}
	}
	return byKey
}

// pairBy pairs each row and pupil that share a key and fit, unless either has another who does.
func (m *matching) pairBy(key func(school.Person) string, fit func(row, pupil school.Person) bool) {
	byKey := m.leftBy(key)
	only, rivals := map[int]int{}, map[int]int{}
	for row, person := range m.rows {
		if m.pupilOf[row] != unmatched {
			continue
		}
		fitting := slices.DeleteFunc(slices.Clone(byKey[strings.ToLower(key(person))]), func(i int) bool { return !fit(person, m.pupils[i].Person) })
		for _, i := range fitting {
			rivals[i]++
		}
		if len(fitting) == 1 {
			only[row] = fitting[0]
		}
	}
	for row, pupil := range only {
		if rivals[pupil] == 1 {
			m.pair(row, pupil)
		}
	}
}

// doubts returns, for each row that is left, the pupils who are left and whom it may be, the likeliest first.
// It also counts the rows that have more than an id in common with one of them.
func (m *matching) doubts() (doubts map[int][]int, familiar int) {
	var left []int
	spellings := make([]spelling, len(m.pupils))
	for i, pupil := range m.pupils {
		if !m.taken[i] {
			left, spellings[i] = append(left, i), spell(pupil.Name)
		}
	}
	doubts = map[int][]int{}
	byID := m.leftBy(idKey)
	_, onList := m.namesLeft()
	for row, person := range m.rows {
		if m.pupilOf[row] != unmatched {
			continue
		}
		var same, similar, sharingID []int
		name, holders := spell(person.Name), byID[idKey(person)]
		for _, i := range left {
			pupil, holdsID := m.pupils[i].Person, slices.Contains(holders, i)
			idsAllow := m.renumbered || holdsID || person.ID == "" || pupil.ID == ""
			switch {
			case strings.EqualFold(person.Name, pupil.Name) || idsAllow && sameEmail(person, pupil):
				same = append(same, i)
			case idsAllow && name.resembles(spellings[i]):
				similar = append(similar, i)
			case holdsID && !onList[nameKey(pupil)]:
				sharingID = append(sharingID, i)
			}
		}
		if len(same)+len(similar) > 0 {
			familiar++
		}
		if likely := slices.Concat(same, similar, sharingID); len(likely) > 0 {
			doubts[row] = likely[:min(len(likely), mostChoices)]
		}
	}
	return doubts, familiar
}

// both is a key that needs two fields.
func both(a, b string) string {
	if a == "" || b == "" {
		return ""
	}
	return a + "\n" + b
}

func sameEmail(a, b school.Person) bool { return a.Email != "" && strings.EqualFold(a.Email, b.Email) }

// emailsAgree allows for a school that has changed its domain.
func emailsAgree(a, b school.Person) bool {
	first, _, _ := strings.Cut(a.Email, "@")
	second, _, _ := strings.Cut(b.Email, "@")
	return first == "" || second == "" || strings.EqualFold(first, second)
}

// updated returns a pupil as a row describes them. What the list doesn't say stays as it was.
func updated(pupil, row school.Person, listHasTeams bool) school.Person {
	if sameID(pupil, row) && len(pupil.ID) > len(row.ID) {
		row.ID = pupil.ID // A spreadsheet has dropped its zeros.
	}
	row.ID, row.Email = cmp.Or(row.ID, pupil.ID), cmp.Or(row.Email, pupil.Email)
	if !listHasTeams {
		row.Team = pupil.Team
	}
	return row
}
