package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/recess/rooms/internal/names"
)

const (
	longestField = 254
	longestLabel = 60
)

// collect sorts the rows into pupils and skipped ones.
func collect(rows []row, l layout, swap bool) List {
	list := List{Skipped: []Skipped{}}
	var heads row
	if l.headings != absent {
		heads = rows[l.headings]
	}
	seen := map[Pupil]int{}
	for i, r := range rows {
		if i == l.headings {
			continue
		}
		if i < l.first || isTitle(r) {
			list.Skipped = append(list.Skipped, Skipped{r.line, l.caption(r), "A title or a note, not a pupil"})
			continue
		}
		r = l.rejoin(r, len(heads.cells))
		name := l.name(r)
		pupil, reason := l.pupil(r, name.text(swap))
		if slices.Equal(r.cells, heads.cells) {
			reason = "The headings again"
		} else if line, repeated := seen[pupil]; repeated && reason == "" && pupil.ID+pupil.Email != "" {
			reason = fmt.Sprintf("The same pupil as on line %d", line)
		}
		if reason != "" {
			list.Skipped = append(list.Skipped, Skipped{r.line, label(cmp.Or(name.text(swap), pupil.Email)), reason})
			continue
		}
		seen[pupil] = r.line
		list.Pupils = append(list.Pupils, pupil)
		list.OrderGuessed = list.OrderGuessed || name.guessed
	}
	dropSoleTeam(list.Pupils)
	return list
}

// pupil reads a row, and says why if it is to be skipped.
func (l layout) pupil(r row, name string) (pupil Pupil, reason string) {
	field := func(k kind) string { return r.cell(l.column(k)) }
	_, id, address := dissect(r.cell(l.nameColumn()))
	pupil = Pupil{
		ID:    strings.TrimPrefix(cmp.Or(field(identifier), id), "'"),
		Email: cmp.Or(emailAddress.FindString(field(email)), address),
	}
	pupil.Team, _ = names.Clean(field(team)) // A team that can't be shown is no team.
	var err error
	pupil.Name, err = names.Clean(name)
	switch {
	case !strings.ContainsFunc(name, unicode.IsLetter):
		return pupil, "No name"
	case summary.MatchString(fold(name)):
		return pupil, "A gradebook's own row, not a pupil"
	case l.says(r, role, staffRole.MatchString):
		return pupil, "Staff or a parent, not a pupil"
	case l.says(r, status, goneStatus.MatchString):
		return pupil, "Marked as no longer in the class"
	case err != nil:
		return pupil, "The name is too long, or has characters that can't be shown"
	case len(pupil.ID) > longestField || len(pupil.Email) > longestField:
		return Pupil{}, "The id or the e-mail address is too long"
	}
	return pupil, ""
}

func (l layout) says(r row, k kind, matches func(string) bool) bool {
	return slices.ContainsFunc(l.columns[k], func(column int) bool { return matches(fold(r.cell(column))) })
}

// isTitle recognises a line such as "Class 7B" or "Teacher:,Pat Example" wherever it stands.
func isTitle(r row) bool {
	cells := r.filled()
	first := bullet.ReplaceAllString(cells[0], "")
	return strings.HasSuffix(first, ":") || (len(cells) == 1 || r.prose && len(cells) == 2) && title.MatchString(first)
}

// caption labels a title by its first cell, unless that stands in a private column.
func (l layout) caption(r row) string {
	column := slices.Index(r.cells, r.filled()[0])
	if slices.Contains(l.columns[private], column) && !isTitle(r) {
		return ""
	}
	return label(r.cells[column])
}

// label shortens a skipped row's text, and leaves out what follows a colon, dates, and words that
// have both letters and several digits: any of them could be a secret.
func label(text string) string {
	if before, _, found := strings.Cut(text, ":"); found {
		text = before + ":"
	}
	words := strings.Fields(date.ReplaceAllString(text, "…"))
	for i, word := range words {
		if len(word) > 4 && strings.ContainsFunc(word, unicode.IsDigit) {
			words[i] = "…"
		}
	}
	letters := []rune(strings.Join(words, " "))
	if len(letters) > longestLabel {
		return string(letters[:longestLabel]) + "…"
	}
	return string(letters)
}

// dropSoleTeam forgets a "group" that everyone is in, which is the class itself.
func dropSoleTeam(pupils []Pupil) {
	if len(pupils) < 2 || slices.ContainsFunc(pupils, func(p Pupil) bool { return p.Team != pupils[0].Team }) {
		return
	}
	for i := range pupils {
		pupils[i].Team = ""
	}
}
