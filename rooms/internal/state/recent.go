package state

import (
	"hash/fnv"
	"slices"
)

const recentCommands = 64

// recent is one sender's latest commands, oldest first. Ids are hashed to keep it small; a sender
// who contrives a collision confuses nobody else.
type recent []remembered

type remembered struct {
	ID uint64 `json:"i"`
	Outcome
}

func hashID(id string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(id))
	return hash.Sum64()
}

func (r *recent) add(id string, outcome Outcome) {
	if len(*r) == recentCommands {
		*r = slices.Delete(*r, 0, 1)
	}
	*r = append(*r, remembered{hashID(id), outcome})
}

func (r *Room) recentOf(by MemberID) *recent {
	if by == Host {
		return &r.HostRecent
	}
	if member := r.Member(by); member != nil {
		return &member.Recent
	}
	return nil
}

// Recall returns the outcome of a command that has already been applied.
func (r *Room) Recall(by MemberID, id string) (Outcome, bool) {
	if recent := r.recentOf(by); recent != nil {
		hash := hashID(id)
		for _, command := range *recent {
			if command.ID == hash {
				return command.Outcome, true
			}
		}
	}
	return Outcome{}, false
}
