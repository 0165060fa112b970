package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	bullet      = regexp.MustCompile(`^(\(?#?\d{1,4}\s?[.):\-–、．）]\s*|#?\d{1,2}\s+|[a-z][.)]\s+|[-–—*+>]\s+|[•◦▪■●○·‣☐\x{f0b7}\x{f0a7}]\s*)`)
	longNumber  = regexp.MustCompile(`\b[A-Za-z]{0,3}\d{3,}\b`)
	emptyBraces = regexp.MustCompile(`[(<\[]\s*[)>\]]`)
	generation  = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv)\.?$`)
)

// dissect takes from a typed line, such as "3. Ada Okafor <ada@school.example>", what isn't the name.
func dissect(cell string) (name, id, address string) {
	name = cell
	if strings.Contains(name, "@") {
		address, name = emailAddress.FindString(name), emailAddress.ReplaceAllString(name, "")
		name = strings.ReplaceAll(name, `"`, "") // as in "Okafor, Ada" <ada@school.example>
	}
	digits := hasDigit(name)
	if digits {
		name = date.ReplaceAllString(name, "")
	}
	name = bullet.ReplaceAllString(strings.TrimSpace(name), "")
	if digits {
		if id = longNumber.FindString(name); packedDate.MatchString(id) {
			id = ""
		}
		name = longNumber.ReplaceAllString(name, "")
	}
	if name != cell {
		name = tidy(emptyBraces.ReplaceAllString(name, ""))
	}
	return strings.Trim(name, " ,;-–*†✓✔"), id, address
}

func bareName(cell string) string {
	name, _, _ := dissect(cell)
	return name
}

// isName reports whether a cell could be a name or half of one: words, perhaps with a number after them.
func isName(cell string) bool {
	name, _, address := dissect(cell)
	first, _, _ := strings.Cut(name, " ")
	code := hasDigit(cell) && !strings.Contains(cell, " ") && address == "" && bullet.ReplaceAllString(cell, "") != name
	return strings.ContainsFunc(name, unicode.IsLetter) && !hasDigit(first) && !code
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

// joinName orders the known halves of a name. One in Chinese, Japanese or Korean script has the family's first.
// The halves stay two words, by which a newer list or a gradebook is matched whatever its order.
func joinName(given, family string) fullname {
	if unspaced(given) && unspaced(family) && (eastAsianScript(given) || eastAsianScript(family)) {
		given, family = family, given
	}
	return fullname{given: given, family: family}
}

// eastAsianScript leaves out katakana, which spells foreign names in their own order.
func eastAsianScript(name string) bool {
	r, _ := utf8.DecodeRuneInString(name)
	return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana)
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
		joined := joinName(strings.Join(parts[1:], " "), parts[0])
		joined.suffix = name.suffix
		return joined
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

// mendCommas joins again each "Okafor, Ada" that lacked quotation marks, and so was split in two.
func (r *reading) mendCommas() {
	heads, body := r.headings(), r.rows[r.heading+1:]
	at := slices.IndexFunc(heads.cells, func(cell string) bool { return claimOf(cell).use == Name || claimOf(cell).use == FamilyGiven })
	if !heads.wide() {
		columns := profile(r.sample(), widest(r.rows))
		if at = slices.IndexFunc(columns, func(c column) bool { return c.shape == wordy }); at == absent || at+1 == len(columns) {
			return
		}
		// In "Ada Okafor, Red" and "Ada, F" the comma does separate.
		left, right := columns[at], columns[at+1]
		if right.labels() || right.repetitive() && right.full() && (most(left.cells, severalWords) || all(right.cells, isLetter) || distinct(right.cells) <= 3) {
			return
		}
	}
	for i, broken := range body {
		if !broken.prose || at == absent || len(broken.cells) <= len(heads.cells) || shapeOf(broken.cell(at+1)) != wordy || strings.Contains(broken.cell(at), ",") {
			continue
		}
		end := at + 2
		if generation.MatchString(broken.cell(end)) {
			end++
		}
		body[i].cells = slices.Replace(slices.Clone(broken.cells), at, end, strings.Join(broken.cells[at:end], ", "))
		body[i].mended = true
	}
}
