package state

import (
	"strconv"

	"example.com/recess/games"
)

// A Name is shown to everyone. Look-alikes share a Key.
type Name struct {
	Text string `json:"text"`
	Key  string `json:"key"`
}

// holdsName reports whether nobody else may be shown under the member's name.
func (r *Room) holdsName(m *Member) bool {
	return m.Status != Dropped && (m.Status != Left || !r.Casual())
}

// NameTaken reports whether a member is shown under the name or a look-alike.
func (r *Room) NameTaken(name Name) bool {
	return r.census.nameKeys[name.Key] > 0 || r.census.nameTexts[name.Text] > 0
}

// distinct tells look-alikes apart with a number.
func (r *Room) distinct(name Name) Name {
	numbered := name
	for n := max(2, r.lastNumber[name]); r.NameTaken(numbered); n++ {
		suffix := " " + strconv.Itoa(n)
		numbered = Name{Text: name.Text + suffix, Key: name.Key + suffix}
		if r.lastNumber == nil {
			r.lastNumber = map[Name]int{}
		}
		r.lastNumber[name] = n
	}
	return numbered
}

func (r *Room) setName(member *Member, name Name) {
	r.amend(member, func() { member.Name = r.distinct(name) }) // uncounted meanwhile, so their own is no obstacle
	// In an arena, a table that they have left stays on show while their rival is still at it.
	for _, table := range r.Tables {
		if table.SeatOf(member.ID) != games.NoSeat {
			table.names = nil
			r.touch(table)
		}
	}
	r.changed()
}
