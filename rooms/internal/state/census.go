package state

// A census counts what a join must know of the other members, so that it needn't look at each.
// It isn't in snapshots: it follows from the members.
type census struct {
	seats int
	// listedInTeams counts the seat holders who are on the class list and whose team was chosen.
	listedInTeams       int
	teamSizes           map[string]int
	nameKeys, nameTexts map[string]int
}

func newCensus() census {
	return census{teamSizes: map[string]int{}, nameKeys: map[string]int{}, nameTexts: map[string]int{}}
}

// amend must make every change to a member's name, status, listing or team.
func (r *Room) amend(member *Member, change func()) {
	r.lastNumber = nil // a name may come free
	r.enumerate(member, -1)
	change()
	r.enumerate(member, 1)
}

func (r *Room) enumerate(member *Member, by int) {
	if r.holdsName(member) {
		addTo(r.census.nameKeys, member.Name.Key, by)
		addTo(r.census.nameTexts, member.Name.Text, by)
	}
	if member.holdsSeat() {
		r.census.seats += by
		addTo(r.census.teamSizes, member.Team, by)
		if member.listedInTeam() {
			r.census.listedInTeams += by
		}
	}
}

func addTo(counts map[string]int, key string, by int) {
	if counts[key] += by; counts[key] == 0 {
		delete(counts, key)
	}
}
