package classes

import (
	"slices"
	"strings"

	"example.com/recess/classes/gradebook"
	"example.com/recess/internal/school"
)

// An id may be only a roll number, which passes to someone else when the list changes or is another
// class's. So it pairs a row with a pupil only as far as the names bear it out.

// idKey is "" for someone without an id.
func idKey(p school.Person) string {
	if p.ID == "" {
		return ""
	}
	return "#" + gradebook.FoldID(p.ID)
}

func sameID(a, b school.Person) bool { return a.ID != "" && idKey(a) == idKey(b) }

func idsAgree(a, b school.Person) bool { return a.ID == "" || b.ID == "" || sameID(a, b) }

func nameKey(p school.Person) string { return strings.ToLower(p.Name) }

// pairByIDAndName pairs those who share an id, and an e-mail or all but the spelling of a name.
func (m *matching) pairByIDAndName() {
	m.pairBy(idKey, func(a, b school.Person) bool { return nameKey(a) == nameKey(b) })
	inClass, onList := m.namesLeft()
	contested := func(row, pupil school.Person) bool { return inClass[nameKey(row)] || onList[nameKey(pupil)] }
	m.renumbered = slices.ContainsFunc(m.idClashes(), func(c clash) bool { return contested(c.row, c.pupil.Person) })
	m.pairBy(idKey, func(a, b school.Person) bool {
		return !contested(a, b) && (sameEmail(a, b) && !maybeSiblings(a.Name, b.Name) || spell(a.Name).resembles(spell(b.Name)))
	})
}

// pairRenamed pairs by id alone, if the rest of the list shows that its ids are the class's. A wholly
// new name is believed of one pupil in a list, but not of two, nor of one who has left.
func (m *matching) pairRenamed() {
	strangers, agreeing, leaver := 0, len(m.rows), false
	for _, c := range m.idClashes() {
		if whollyNew(c.row.Name, c.pupil.Name) {
			strangers, leaver = strangers+1, leaver || c.pupil.Withdrawn
		}
	}
	for _, pupil := range m.pupilOf {
		if pupil == unmatched {
			agreeing--
		}
	}
	if !m.renumbered && (strangers == 0 || 2*agreeing >= len(m.rows)) {
		m.pairBy(idKey, func(a, b school.Person) bool { return strangers <= 1 && !leaver || !whollyNew(a.Name, b.Name) })
	}
}

// A clash is a row and a pupil who share an id, and are both unpaired.
type clash struct {
	row   school.Person
	pupil school.Pupil
}

func (m *matching) idClashes() (clashes []clash) {
	byID := m.leftBy(idKey)
	for row, person := range m.rows {
		if m.pupilOf[row] != unmatched {
			continue
		}
		for _, i := range byID[idKey(person)] {
			clashes = append(clashes, clash{person, m.pupils[i]})
		}
	}
	return clashes
}

// namesLeft returns the names of the pupils, and of the rows, that are unpaired.
func (m *matching) namesLeft() (inClass, onList map[string]bool) {
	inClass, onList = map[string]bool{}, map[string]bool{}
	for name := range m.leftBy(nameKey) {
		inClass[name] = true
	}
	for row, person := range m.rows {
		if m.pupilOf[row] == unmatched {
			onList[nameKey(person)] = true
		}
	}
	return inClass, onList
}
