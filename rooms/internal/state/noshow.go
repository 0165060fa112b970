package state

import (
	"slices"

	"example.com/recess/rooms/internal/format"
)

// A pupil counts as here for a while after their device has gone, so a round can seat someone who
// will never see it. Only the hubs know that. They report it, and the round is then an absence
// unless the pupil turns up in time to play.

// NoShowEntry is a hub's report, made when so many tables had been Dealt.
type NoShowEntry struct {
	fromHub
	Members []MemberID `json:"members,omitempty"`
	Dealt   int        `json:"count,omitempty"`
}

func (e *NoShowEntry) judge(r *Room) (effect, error) {
	return func() {
		for _, id := range e.Members {
			if c := &r.Competition; c.CalledSince(id, 0) && c.Called[id] <= e.Dealt {
				missing, _ := c.missingBeside(id)
				*missing = append(*missing, format.Player(id))
				r.standingsChanged()
			}
		}
	}, nil
}

// call notes that players have been given a table or a bye.
func (c *Competition) call(players []format.Player) {
	for _, player := range players {
		if id := MemberID(player); c.members.Get(id).Bot == 0 && !c.rulesV1() {
			c.Called[id] = c.tables.Dealt
		}
	}
}

// CalledSince reports whether a member who was last seen when so many tables had been dealt has
// been given a table or a bye since, and is still to be reported as a "noShow".
func (c *Competition) CalledSince(id MemberID, dealt int) bool {
	if c.Called[id] <= dealt {
		return false
	}
	missing, _ := c.missingBeside(id)
	return !slices.Contains(*missing, format.Player(id))
}

// CanTurnUp reports whether there is still time for a member who has been called.
func (c *Competition) CanTurnUp(id MemberID) bool {
	_, open := c.missingBeside(id)
	return open
}

// IsNoShow reports whether a member has been reported missing from what they can still attend.
func (c *Competition) IsNoShow(id MemberID) bool {
	if c.Called[id] == 0 {
		return false
	}
	missing, open := c.missingBeside(id)
	return open && slices.Contains(*missing, format.Player(id))
}

// missingBeside returns who is missing from a called member's table or, without one, from the byes,
// and whether there is still time to turn up.
func (c *Competition) missingBeside(id MemberID) (missing *[]format.Player, open bool) {
	if table := c.tables.Get(c.members.Get(id).Table); table != nil {
		return &c.boutAt(table).Missing, table.Live()
	}
	return &c.latest().Missing, c.rounds.inPlay()
}

// heardFrom takes note that a member is certainly here.
func (c *Competition) heardFrom(id MemberID) {
	if c.IsNoShow(id) {
		missing, _ := c.missingBeside(id)
		*missing = slices.DeleteFunc(*missing, func(player format.Player) bool { return MemberID(player) == id })
		c.standingsChanged()
	}
	delete(c.Called, id)
}
