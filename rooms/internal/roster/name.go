package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	bullet       = regexp.MustCompile(`^(\(?#?\d{1,4}\s?[.):\-–]\s*|#?\d{1,2}\s+|[a-z][.)]\s+|[-–—*+>]\s+|[•◦▪■●○·‣☐\x{f0b7}\x{f0a7}]\s*)`)
	emailAddress = regexp.MustCompile(`[^\s<>(),;:"]+@[^\s<>(),;:"]+\.\pL+`)
	date         = regexp.MustCompile(`\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|\d{1,2}\.?[ -]\pL{3,10}\.?[ -]\d{2,4}|\pL{3,10}\.? \d{1,2},? \d{4}`)
	longNumber   = regexp.MustCompile(`\b[A-Za-z]{0,3}\d{3,}\b`)
	emptyBraces  = regexp.MustCompile(`[(<\[]\s*[)>\]]`)
	generation   = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv)\.?$`)
)

// dissect takes from a typed line, such as "3. Ada Okafor <ada@school.example>", what isn't the name.
func dissect(cell string) (name, id, address string) {
	address = emailAddress.FindString(cell)
	name = date.ReplaceAllString(emailAddress.ReplaceAllString(cell, ""), "")
	name = bullet.ReplaceAllString(strings.TrimSpace(name), "")
	if id = longNumber.FindString(name); packedDate.MatchString(id) {
		id = ""
	}
	name = emptyBraces.ReplaceAllString(longNumber.ReplaceAllString(name, ""), "")
	return strings.TrimRight(strings.TrimLeft(tidy(name), " ,;"), " ,;-–"), id, address
}

// isName reports whether a cell could be a name or half of one: words, perhaps with a number after them.
func isName(cell string) bool {
	name, _, _ := dissect(cell)
	first, _, _ := strings.Cut(name, " ")
	return strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsFunc(first, unicode.IsDigit)
}

// A fullname is a name in the parts that a swap exchanges.
type fullname struct {
	given, family, suffix string
	guessed               bool
}

func (n fullname) text(swap bool) string {
	if swap {
		n.given, n.family = n.family, n.given
	}
	return tidy(n.given + " " + n.family + " " + n.suffix)
}

// parseName splits a name that came in one cell.
func parseName(text string, familyFirst bool) fullname {
	var name fullname
	var parts []string
	for part := range strings.SplitSeq(text, ",") {
		if part = strings.TrimSpace(part); len(parts) > 0 && generation.MatchString(part) {
			name.suffix = part
		} else if part != "" {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return name
	}
	if len(parts) > 1 {
		name.family, name.given = parts[0], strings.Join(parts[1:], " ")
		return name
	}
	words := strings.Fields(parts[0])
	cut := len(words) - 1
	// French lists write DUPONT Marie. Two capitals are more often initials, as in JJ Okafor.
	if capitals := slices.IndexFunc(words, func(word string) bool { return !shouted(word) }); capitals > 0 {
		if before := strings.Join(words[:capitals], ""); len(before) > 2 && !strings.Contains(before, ".") {
			cut, familyFirst = capitals, true
		}
	}
	name.given, name.family = strings.Join(words[:cut], " "), strings.Join(words[cut:], " ")
	if familyFirst {
		name.given, name.family, name.guessed = name.family, name.given, cut > 0
	}
	return name
}

func shouted(word string) bool {
	return !strings.ContainsFunc(word, unicode.IsLower) && strings.ContainsFunc(word, unicode.IsUpper)
}

// name puts a row's name together from whichever columns the list has.
func (l layout) name(r row) fullname {
	part := func(k kind) string {
		text, _, _ := dissect(r.cell(l.column(k)))
		return text
	}
	given, family := part(givenName), part(familyName)
	if columns := l.columns[familyName]; len(columns) > 1 && r.cell(columns[1]) != r.cell(columns[0]) {
		family = tidy(family + " " + r.cell(columns[1]))
	}
	single, familyFirst := part(fullName), false
	if single == "" {
		single, familyFirst = part(familyFirstName), true
	}
	// Beside Vorname, Name is the family's; beside Apellidos, Nombre is the given one.
	switch half := given + family; {
	case given != "" && family != "", single == "":
	case half == "" || len(single) > len(half) && strings.Contains(" "+strings.ReplaceAll(single, ",", " ")+" ", " "+half+" "):
		name := parseName(single, familyFirst)
		name.guessed = name.guessed || l.guessed && strings.Contains(single, ",")
		return name
	case given == "":
		given = single
	default:
		family = single
	}
	return fullname{given: given, family: tidy(part(particle) + " " + family), guessed: l.guessed && given != "" && family != ""}
}

// rejoin mends a row whose "Okafor, Ada" lacked quotation marks, and so was split in two.
func (l layout) rejoin(r row, width int) row {
	at := max(l.column(fullName), l.column(familyFirstName))
	split := len(r.cells) > width
	if l.guessed {
		split = !slices.Contains(l.columns[team], at+1) && !slices.Contains(l.columns[private], at+1) &&
			!slices.Contains(l.columns[role], at+1)
	}
	if !r.prose || !split || at == absent || !isName(r.cell(at+1)) || strings.Contains(r.cell(at), ",") {
		return r
	}
	r.cells = slices.Clone(r.cells)
	r.cells[at] += ", " + r.cells[at+1]
	if generation.MatchString(r.cell(at + 2)) {
		r.cells[at] += ", " + r.cells[at+2]
	}
	if !l.guessed {
		r.cells = slices.Delete(r.cells, at+1, at+2)
	}
	return r
}
