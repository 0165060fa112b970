package state

import (
	"slices"
	"strconv"
	"strings"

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
	return slices.ContainsFunc(r.Members, func(m *Member) bool {
		return (m.Name.Key == name.Key || m.Name.Text == name.Text) && r.holdsName(m)
	})
}

// distinct tells look-alikes apart with a number, in one walk over the members however many there are.
func (r *Room) distinct(name Name) Name {
	if !r.NameTaken(name) {
		return name
	}
	taken := map[string]bool{}
	for _, m := range r.Members {
		if suffix, alike := strings.CutPrefix(m.Name.Key, name.Key); alike && r.holdsName(m) {
			taken[suffix] = true
		}
		if suffix, alike := strings.CutPrefix(m.Name.Text, name.Text); alike && r.holdsName(m) {
			taken[suffix] = true
		}
	}
	n := 2
	for taken[" "+strconv.Itoa(n)] {
		n++
	}
	suffix := " " + strconv.Itoa(n)
	return Name{Text: name.Text + suffix, Key: name.Key + suffix}
}

func (r *Room) setName(member *Member, name Name) {
	member.Name = Name{} // their own is no obstacle
	member.Name = r.distinct(name)
	// In an arena, a table that they have left stays on show while their rival is still at it.
	for _, table := range r.Tables {
		if table.SeatOf(member.ID) != games.NoSeat {
			table.names = nil
			r.touch(table)
		}
	}
	r.changed()
}
