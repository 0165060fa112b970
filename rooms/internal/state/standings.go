package state

import (
	"slices"

	"example.com/recess/rooms/internal/format"
)

const maxLeaders = 5

// ranking is the standings of those who have played, cached until a result or a member changes.
type ranking struct {
	order    []format.Standing
	byMember map[MemberID]format.Standing
}

func (r *Room) ranked() *ranking {
	if r.ranking == nil {
		r.ranking = r.rank(func(m *Member) bool { return m.Status != Removed && m.Status != Dropped })
	}
	return r.ranking
}

func (r *Room) rank(include func(*Member) bool) *ranking {
	result := &ranking{byMember: map[MemberID]format.Standing{}}
	if len(r.Rounds) == 0 {
		return result
	}
	var players []format.Player
	for _, member := range r.membersWhere(include) {
		players = append(players, format.Player(member.ID))
	}
	// Those who never played are left out, and the ranks close up over them.
	var amongAll, rank int
	for _, standing := range r.format.Standings(r.Rounds, players) {
		if !slices.ContainsFunc(standing.Rounds, func(points *format.Points) bool { return points != nil }) {
			continue
		}
		if standing.Rank != amongAll {
			amongAll, rank = standing.Rank, len(result.order)+1
		}
		standing.Rank = rank
		result.order = append(result.order, standing)
		result.byMember[MemberID(standing.Player)] = standing
	}
	return result
}

// Standings returns the record of each member who has played. Those who were removed keep
// their marks, but have no rank.
func (r *Room) Standings() map[MemberID]format.Standing {
	standings := r.rank(func(*Member) bool { return true }).byMember
	for id, standing := range standings {
		standing.Rank = r.ranked().byMember[id].Rank
		standings[id] = standing
	}
	return standings
}

// Leader is a line of the standings that everyone may see.
type Leader struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Rank   int     `json:"rank,omitempty"`
	Points float64 `json:"points"`
	// More counts, on the last line, those of the same rank for whom there was no line.
	More int `json:"more,omitempty"`
}

// leaders never names whoever is last.
func (r *Room) leaders() []Leader {
	order := r.ranked().order
	var leaders []Leader
	for _, standing := range order {
		switch {
		case standing.Rank > 1 && standing.Rank == order[len(order)-1].Rank:
			return leaders
		case len(leaders) < maxLeaders:
			member := r.Member(MemberID(standing.Player))
			leaders = append(leaders, Leader{
				ID: member.ID.String(), Name: member.Name.Text, Rank: standing.Rank, Points: standing.Points.Float(),
			})
		case standing.Rank == leaders[maxLeaders-1].Rank:
			leaders[maxLeaders-1].More++
		default:
			return leaders
		}
	}
	return leaders
}

func (r *Room) improved() *MemberView {
	if r.Phase != Over {
		return nil
	}
	player, ok := format.MostImproved(r.ranked().order)
	if !ok {
		return nil
	}
	return new(r.Member(MemberID(player)).view())
}
