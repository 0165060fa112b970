package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/recess/games"
)

// english matches the headings beside which a heading for family names would surely have been understood.
var english = regexp.MustCompile(`(?i)name|student|pupil`)

// particles matches the small words that stand inside names.
var particles = regexp.MustCompile(`^((v[ao][nm]|d[aeiou][lnrs]?|d[ae]ll[aeo]|te[nr]?|het|in|op|'t|zur?|a[fpv]|[aeu]l|l[aeo]s?|b[ei]n(ti?|te)?|ibn|abu|bat|ó|ní|nic|mac|th[iị]|v\.?d\.?|[asd]/[lpo]|[eiy]) ?)+$`)

// assignHeadedNames takes the columns whose headings say that they hold names, if they do.
func (r *reading) assignHeadedNames(body []row) *columnDoubt {
	fits := func(c column) bool {
		return slices.ContainsFunc(c.cells, hasLetter) && c.shape != dateLike && c.shape != idLike && c.shape != mailLike
	}
	whole := append(r.claiming(Name, fits), r.claiming(FamilyGiven, fits)...)
	given, family := r.claiming(Given, fits), r.claiming(Family, fits)
	// GitHub Classroom's "name" is mostly empty, or a handle, and the names are under "identifier".
	if named := r.claiming(ID, func(c column) bool { return c.shape == wordy && c.full() && most(c.cells, severalWords) }); named != nil && given == nil && family == nil &&
		(whole == nil || len(whole[0].cells) < len(named[0].cells) || !most(whole[0].cells, severalWords) || slices.ContainsFunc(r.columns, func(c column) bool { return strings.HasPrefix(c.heading, "github") })) {
		r.assign(Name, named[0])
		return nil
	}
	if len(family) > 1 {
		family = filter(family, func(c column) bool { return c.says.rank == family[0].says.rank })
		slices.SortFunc(family, func(a, b column) int { return a.index - b.index })
	}
	// 名字 is a name in Chinese, but beside 名前 it is Japanese for the family's.
	if at := slices.IndexFunc(whole, headed("名字")); at != absent && family == nil && slices.ContainsFunc(whole, headed("名前")) {
		family, whole = []column{whole[at]}, filter(whole, headed("名前"))
	}
	halves := append(slices.Clone(first(given)), family...)
	switch {
	case whole == nil && halves == nil:
		return nil
	case whole != nil && halves == nil:
		return r.assignWhole(whole)
	case whole != nil && (given == nil || family == nil || !given[0].full()) && includes(body, whole[0], halves[0]),
		whole != nil && family == nil && given[0].says.has(meansLesser) && most(whole[0].cells, severalWords):
		return r.assignWhole(first(whole))
	}
	r.assign(Given, first(given)...)
	r.assign(Family, family...)
	r.assign(Particle, first(r.claiming(Particle, anything))...)
	missing := Given
	if given != nil {
		missing = Family
	}
	switch {
	case given != nil && family != nil:
		if len(r.using(Particle)) == 0 {
			r.assign(Particle, r.free(func(c column) bool { return c.says.use == "" && all(c.cells, particles.MatchString) })...)
		}
	case whole != nil:
		// Beside Vorname, Name is the family's; beside Apellidos, Nombre is the given one.
		r.assign(missing, whole[0])
		if len(body) > 2 && all(whole[0].cells, severalWords) && !all(halves[0].cells, severalWords) {
			return &columnDoubt{
				phrase("question.wholeOrHalf", games.Args{"a": whole[0].letter(), "b": halves[0].letter()}),
				[]map[int]Use{{whole[0].index: Name, halves[0].index: Ignore}},
			}
		}
	default:
		return r.findHalf(missing, halves[0], body)
	}
	return nil
}

func headed(heading string) func(column) bool {
	return func(c column) bool { return fold(c.heading) == heading }
}

// findHalf looks for the half of the names that no heading led to.
func (r *reading) findHalf(missing Use, found column, body []row) *columnDoubt {
	// A column of formulas without values looks empty. Taking it has its rows asked about.
	r.assign(missing, filter(r.columns, func(c column) bool {
		return c.says.use == missing && slices.ContainsFunc(body, func(r row) bool { return r.cell(c.index) == failed })
	})...)
	others := r.free(couldBeNames)
	if others == nil || most(found.cells, severalWords) {
		return nil
	}
	r.assign(missing, others[0])
	// Too many pupils are called Christian for the dictionary to have it, but beside Surname it is plain.
	if missing == Given && fold(others[0].heading) == "christian" {
		return nil
	}
	return &columnDoubt{otherHalf(others[0], found), []map[int]Use{{others[0].index: Ignore}}}
}

func otherHalf(doubtful, sure column) Phrase {
	return phrase("question.otherHalf", games.Args{"a": doubtful.letter(), "b": sure.letter()})
}

// includes reports whether one column's names have another's in them.
func includes(body []row, whole, half column) bool {
	return !half.full() || most(body, func(r row) bool {
		name, part := r.cell(whole.index), r.cell(half.index)
		return len(name) > len(part) && (strings.Contains(" "+strings.ReplaceAll(name, ",", " ")+" ", " "+part+" ") || unspaced(name) && strings.Contains(name, part))
	})
}

func (r *reading) assignWhole(whole []column) *columnDoubt {
	best := whole[0]
	r.assign(best.says.use, best)
	twins := filter(whole[1:], func(c column) bool {
		return fold(c.heading) == fold(best.heading) && !slices.Equal(c.cells, best.cells)
	})
	if twins != nil {
		together := map[int]Use{}
		for _, twin := range twins {
			together[twin.index] = best.says.use
		}
		return &columnDoubt{
			phrase("question.sameHeading", games.Args{"a": best.letter(), "b": twins[0].letter()}),
			[]map[int]Use{together, {best.index: Ignore, twins[0].index: Name}, {best.index: Given, twins[0].index: Family}},
		}
	}
	if most(best.cells, severalWords) || most(best.cells, wholeUnspaced) {
		return nil
	}
	// One heading may span two columns, or the other's may be in words that the dictionary lacks.
	for _, c := range r.free(couldBeNames) {
		if c.heading == "" && c.index == best.index+1 || c.says.hint.names() || !english.MatchString(best.heading) && !c.repetitive() && !unspaced(c.heading) {
			return &columnDoubt{otherHalf(c, best), []map[int]Use{{best.index: Given, c.index: Family}, {best.index: Family, c.index: Given}, {best.index: Ignore, c.index: Name}}}
		}
	}
	return nil
}

func couldBeNames(c column) bool {
	return c.says.use == "" && c.shape == wordy && c.full() && !c.labels() && !most(c.cells, sentenceCase) && !most(c.cells, uncapitalised)
}

// guessNames finds the names by what the columns hold.
func (r *reading) guessNames() *columnDoubt {
	found := r.free(couldBeNames)
	if found == nil {
		found = r.free(func(c column) bool {
			return c.says.use == "" && c.shape == wordy && c.full() && (!c.labels() || c.unique() && most(c.cells, severalWords))
		})
	}
	if found == nil && len(r.columns) == 1 && r.heading == absent {
		found = r.columns
	}
	if hinted := filter(found, func(c column) bool { return c.says.hint.names() }); len(hinted) == 1 && most(hinted[0].cells, severalWords) {
		found = hinted
	}
	// A class or a house may come before the names.
	for len(found) > 1 && found[0].repetitive() && (len(found) > 2 || distinct(found[0].cells) == 1 || all(found[0].cells, isLetter)) {
		found = found[1:]
	}
	if found == nil {
		return nil
	}
	left := found[0]
	r.assign(Name, left)
	if len(found) == 1 {
		return nil
	}
	right := found[1]
	whole := (len(left.cells) > 2 || all(right.cells, means(meansClass))) && (most(left.cells, severalWords) || most(left.cells, wholeUnspaced))
	joined := map[int]Use{left.index: Given, right.index: Family}
	reversed := map[int]Use{left.index: Family, right.index: Given}
	switch {
	case right.sorts(whole):
		if r.heading == absent && whole && right.repetitive() && right.index == left.index+1 {
			r.assign(Team, right)
		}
		return nil
	case whole && all(left.cells, func(cell string) bool { return strings.Contains(cell, ",") }):
		return nil
	case whole:
		return &columnDoubt{
			phrase("question.eitherName", games.Args{"a": left.letter(), "b": right.letter()}),
			[]map[int]Use{{left.index: Ignore, right.index: Name}, joined, reversed, {right.index: Name}},
		}
	case right.repetitive():
		return &columnDoubt{otherHalf(right, left), []map[int]Use{{right.index: Team}, joined}}
	}
	return r.pairHalves(found)
}

// sorts reports whether a column beside names, whole or not, holds sets or classes and no part of them.
func (c column) sorts(whole bool) bool {
	if all(c.cells, isLetter) {
		return whole || c.repetitive() || !c.unique() && slices.Max(c.cells) <= "D"
	}
	return c.repetitive() && (whole || all(c.cells, means(meansClass)))
}

// pairHalves takes the first two of several columns of single words for given and family names.
func (r *reading) pairHalves(found []column) *columnDoubt {
	given, family := found[0], found[1]
	shouting := func(c column) bool {
		return all(c.cells, func(cell string) bool { return shouted(cell) && len(cell) > 2 })
	}
	told := shouting(given) != shouting(family)
	if shouting(given) && told || most(given.cells, eastAsianScript) && given.says.hint != Given && family.says.hint != Family ||
		given.says.hint == Family || family.says.hint == Given {
		given, family = family, given
	}
	r.assign(Given, given)
	r.assign(Family, family)
	r.guessedOrder = !told
	others := []map[int]Use{{given.index: Family, family.index: Given}}
	rest := filter(found[2:], func(c column) bool { return !c.repetitive() && c.index == found[1].index+1 })
	switch {
	case rest != nil:
		return &columnDoubt{
			phrase("question.threeParts", games.Args{"a": found[0].letter(), "b": found[1].letter(), "c": rest[0].letter()}),
			append(others,
				map[int]Use{found[0].index: Given, found[1].index: Ignore, rest[0].index: Family},
				map[int]Use{found[0].index: Given, found[1].index: Family, rest[0].index: Family},
				map[int]Use{found[0].index: Family, found[1].index: Family, rest[0].index: Given}),
		}
	case found[0].repetitive() && most(found[1].cells, severalWords), found[1].index > found[0].index+1:
		return &columnDoubt{otherHalf(found[1], found[0]), append(others,
			map[int]Use{found[0].index: Name, found[1].index: Ignore}, map[int]Use{found[0].index: Ignore, found[1].index: Name})}
	case given.heading != "" && !told:
		return &columnDoubt{
			phrase("question.unknownHeadings", games.Args{"a": label(found[0].heading), "b": label(found[1].heading)}),
			append(others, map[int]Use{found[0].index: Name, found[1].index: Ignore}),
		}
	}
	return nil
}

// isLetter reports whether a cell is one letter of an alphabet, such as a set or an initial.
func isLetter(cell string) bool {
	r, size := utf8.DecodeRuneInString(cell)
	return size == len(cell) && unicode.IsLetter(r) && !unspaced(cell)
}

// wholeUnspaced reports whether a cell is long enough for a whole Chinese or Korean name.
func wholeUnspaced(cell string) bool {
	r, size := utf8.DecodeRuneInString(cell)
	return unicode.In(r, unicode.Han, unicode.Hangul) && len(cell) > 2*size
}
