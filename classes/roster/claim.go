package roster

import (
	"slices"
	"strings"
)

// A claim is what a heading says of its column. What the column holds may overrule it.
type claim struct {
	// use is empty if the heading wasn't understood, and Ignore if it names something else.
	use Use
	// hint is the use that the known words of such a heading suggest.
	hint Use
	// rank orders the columns that claim one use, the lowest first.
	rank int
	parsedCell
}

func headsNames(cell string) bool { return claimOf(cell).use.names() }

func claimOf(heading string) claim {
	said := parse(heading)
	if remark := strings.IndexAny(heading, "([（"); remark > 0 && said.unknown > 0 && !said.has(meansOther|meansStaff|meansPrivate) {
		said = parse(heading[:remark])
	}
	c := claim{parsedCell: said}
	use := useOf(said)
	// 氏名（姓） is the family's half of a name, though "Nom et prénom" is all of one.
	if parts := nameParts(said); use.names() && eastAsianScript(heading) && len(parts) == 2 && parts[0] == Name {
		use = parts[1]
	}
	if strings.ContainsAny(heading, "#№") && (use == "" || said.has(meansPupil) && use == Name) {
		use, c.all = ID, c.all|meansNumber
	}
	switch bare := use == ID && !c.has(meansID|meansPupil); {
	case use == Ignore, said.unknown == 0 && !bare:
		c.use = use
	default:
		c.hint = use
	}
	switch {
	case said.has(meansLesser|meansSortable) || slices.Contains([]string{"identifier", "apelido"}, fold(heading)):
		c.rank = 3
	case use == Name && !said.has(meansName), use == ID && !said.has(meansID):
		c.rank = 2
	case !said.has(meansPupil):
		c.rank = 1
	}
	return c
}

func useOf(p parsedCell) Use {
	parts := nameParts(p)
	switch {
	case p.has(meansPrivate | meansLogin | meansOther | meansStaff):
		return Ignore
	case p.has(meansEmail):
		return Email
	case p.has(meansStatus), p.firm&meansGone != 0 && p.unknown == 0:
		return Status
	case p.has(meansRole):
		return Role
	case p.has(meansClass | meansSummary | meansTitle):
		return Ignore
	case p.has(meansTeam):
		return Team
	case p.has(meansParticle):
		return Particle
	case p.has(meansMiddle) && !p.has(meansFirst|meansGiven|meansLast|meansFamily):
		return Ignore
	case p.has(meansSortable):
		return FamilyGiven
	case len(parts) == 1:
		return parts[0]
	case len(parts) > 1 && (parts[0] == Family || parts[0] == Name && parts[1] == Given):
		return FamilyGiven
	case len(parts) > 1:
		return Name
	case p.has(meansID | meansNumber):
		return ID
	case p.has(meansPupil) && !p.has(meansStays):
		return Name
	}
	return ""
}

// nameParts lists the parts of a name that a heading mentions, in its order.
func nameParts(p parsedCell) []Use {
	var parts []Use
	for _, word := range p.words {
		var part Use
		switch {
		case word&(meansGiven|meansFirst) != 0:
			part = Given
		case word&(meansFamily|meansLast) != 0:
			part = Family
		case word&meansName != 0 && !p.has(meansFirst|meansLast):
			part = Name
		}
		if part != "" && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}
