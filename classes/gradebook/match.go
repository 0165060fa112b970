package gradebook

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// An identity is what a row or a pupil is known by, folded for comparing.
type identity struct {
	id, email, name string
	// Two names are the same if they have one of their forms in common.
	forms []string
	// logins has the row's, or the pupil's id and address.
	logins []string
}

func identify(id, email, name string, logins ...string) identity {
	words := strings.FieldsFunc(foldName(name), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || unicode.Is(unicode.Pd, r) })
	who := identity{id: FoldID(id), email: strings.ToLower(email), name: strings.Join(words, " "), forms: formsOf(words)}
	for _, login := range logins {
		who.logins = append(who.logins, FoldID(login))
	}
	return who
}

// formsOf gives a name without its words' order and, in the scripts that often leave spaces out, without those.
func formsOf(words []string) []string {
	forms := []string{strings.Join(slices.Sorted(slices.Values(words)), " ")}
	if !strings.ContainsFunc(forms[0], IsEastAsian) {
		return forms
	}
	if len(words) == 2 {
		forms = append(forms, words[1]+words[0])
	}
	return append(forms, strings.Join(words, ""))
}

// IsEastAsian reports whether a letter is Chinese, Japanese or Korean.
func IsEastAsian(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
}

// FoldID forgives the leading zeros that a spreadsheet drops.
func FoldID(id string) string { return strings.TrimLeft(strings.ToLower(id), "0") }

// foldName drops case, apostrophes, full stops and the accents of Latin letters.
func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f || strings.ContainsRune("'’ʼ´`.", r) {
			return -1
		}
		return r
	}, norm.NFD.String(cases.Fold().String(name)))
}

// A clue gives the values by which a row and a pupil may be the same person.
type clue struct {
	values func(identity) []string
	// weak clues never join two different ids. Those that need a name also want a word of it in common.
	weak, needsName bool
}

// withName joins a value to each form of the name.
func (i identity) withName(value string) (values []string) {
	for _, form := range i.forms {
		if value != "" && form != "" {
			values = append(values, value+"\n"+form)
		}
	}
	return values
}

// hasAddress reports whether a value is the address or its mailbox, and not also the id.
func (i identity) hasAddress(value string) bool {
	return value != i.id && (strings.Contains(value, "@") || strings.HasPrefix(FoldID(i.email), value+"@"))
}

func (i identity) namedIn(forms map[string]bool) bool {
	return slices.ContainsFunc(i.forms, func(form string) bool { return forms[form] })
}

func (i identity) addNameTo(forms map[string]bool) {
	for _, form := range i.forms {
		forms[form] = true
	}
}

// clues go from the surest. Siblings can share an e-mail address, so that is tried with the name first.
var clues = []clue{
	{values: func(i identity) []string { return i.withName(i.id) }},
	{values: func(i identity) []string { return []string{i.id} }},
	{values: func(i identity) []string { return i.withName(i.email) }},
	{values: func(i identity) []string { return []string{i.email} }, weak: true},
	{values: func(i identity) []string { return i.logins }, needsName: true},
	{values: func(i identity) []string { return []string{i.name} }, weak: true},
	{values: func(i identity) []string { return i.forms }, weak: true},
}

// A matcher pairs the people of an export with the pupils of a class, each at most once.
type matcher struct {
	people, pupils []identity
	// pupilOf has the matches so far, and taken their pupils.
	pupilOf map[int]int
	taken   map[int]bool
	// inClass and inFile have the forms of everyone's names.
	inClass, inFile map[string]bool
	// sameIDs is set if the export and the class list are seen to use one kind of id.
	sameIDs bool
	doubted map[int]bool
}

// match gives each row a pupil or a reason, and reports whether any row has to do with the class.
// A mark on the wrong pupil is worse than none, so whatever fits two is left for the teacher.
func match(rows []*row, pupils []Pupil) bool {
	m := matcher{pupilOf: map[int]int{}, taken: map[int]bool{}, inClass: map[string]bool{}, inFile: map[string]bool{}, doubted: map[int]bool{}}
	for _, p := range pupils {
		mailbox, _, _ := strings.Cut(p.Email, "@")
		who := identify(p.ID, p.Email, p.Name, p.ID, p.Email, mailbox)
		m.pupils = append(m.pupils, who)
		who.addNameTo(m.inClass)
	}
	// One person can have several rows, as in two groups, but a name alone doesn't show that.
	personOf, first := make([]int, len(rows)), map[string]int{}
	for i, r := range rows {
		who := identify(r.id, r.email, r.name, r.logins...)
		keys := who.id + who.email + strings.Join(who.logins, "")
		person, again := first[keys+"\n"+who.name]
		if !again || keys == "" {
			person, m.people = len(m.people), append(m.people, who)
		}
		personOf[i], first[keys+"\n"+who.name] = person, person
		who.addNameTo(m.inFile)
	}
	for i, c := range clues {
		if m.follow(c); i == 0 {
			m.sameIDs = 2*len(m.pupilOf) > m.namesInCommon()
		}
	}
	for i, r := range rows {
		switch pupil, matched := m.pupilOf[personOf[i]]; {
		case matched:
			r.pupil = &pupils[pupil]
		case m.doubted[personOf[i]]:
			r.reason = unsure
		default:
			r.reason = notInClass
		}
	}
	return len(m.pupilOf)+len(m.doubted) > 0
}

// namesInCommon counts the people with an id whose name is also a pupil's.
func (m *matcher) namesInCommon() (count int) {
	for _, person := range m.people {
		if person.id != "" && person.namedIn(m.inClass) {
			count++
		}
	}
	return count
}

func (m *matcher) follow(c clue) {
	people := index(m.people, c, func(i int) bool { _, matched := m.pupilOf[i]; return matched })
	pupils := index(m.pupils, c, func(i int) bool { return m.taken[i] })
	for person, who := range m.people {
		for _, value := range c.values(who) {
			if _, matched := m.pupilOf[person]; matched || len(pupils[value]) == 0 {
				continue
			}
			pupil := pupils[value][0]
			if len(people[value]) > 1 || len(pupils[value]) > 1 || m.taken[pupil] || !m.agree(c, value, who, m.pupils[pupil]) {
				m.doubted[person] = true
				continue
			}
			m.pupilOf[person], m.taken[pupil] = pupil, true
		}
	}
}

// index lists, by a clue's values, those who aren't done with.
func index(all []identity, c clue, done func(int) bool) map[string][]int {
	found := map[string][]int{}
	for i, who := range all {
		for _, value := range c.values(who) {
			if list := found[value]; value != "" && !done(i) && (list == nil || list[len(list)-1] != i) {
				found[value] = append(list, i)
			}
		}
	}
	return found
}

// agree reports whether the rest of what is known bears out a clue, whose value they share.
func (m *matcher) agree(c clue, value string, person, pupil identity) bool {
	alike := person.name == "" || overlap(strings.Fields(person.name), strings.Fields(pupil.name))
	switch {
	case c.weak && m.sameIDs && person.id != "" && pupil.id != "" && person.id != pupil.id:
		return false
	case overlap(person.forms, pupil.forms):
		return true
	case person.name != "" && (person.namedIn(m.inClass) || pupil.namedIn(m.inFile)):
		return false // One of the names is exactly someone else's.
	case person.name != "" && pupil.hasAddress(value) && !OneName(strings.Fields(person.name), strings.Fields(pupil.name)):
		return false // It may be a sibling's.
	}
	// Short ids, such as row numbers, are equal by chance.
	const shortID = 3
	return alike || !c.needsName && (c.weak || m.sameIDs || len(person.id) > shortID)
}

// OneName reports whether two names, as folded words, differ only in order, in spaces, or by words added after the first.
// That is how a pupil is told from a sibling at the same address.
func OneName(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) == 0 {
		return false
	}
	if strings.Join(a, "") == strings.Join(b, "") || overlap(formsOf(a), formsOf(b)) {
		return true
	}
	rest := a
	for _, word := range b {
		if len(rest) > 0 && rest[0] == word {
			rest = rest[1:]
		}
	}
	return a[0] == b[0] && len(rest) == 0
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(value string) bool { return slices.Contains(b, value) })
}
