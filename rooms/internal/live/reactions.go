package live

import (
	"slices"
	"strings"
	"time"

	"example.com/recess/games"
	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/wire"
)

const reactionPace = 500 * time.Millisecond

var reactionNames = []string{"clap", "wow", "laugh", "think", "fire", "heart"}

// reactions are counted, sent on twice a second however many there are, and never stored.
type reactions struct {
	// ownReactions were made on this hub since the last round. allReactions adds other hubs'.
	ownReactions, allReactions map[string]int
	reactionRound, reactedAt   int64
	reactionMessage            []byte
}

// React counts a reaction that came without a socket.
func (r *Room) React(name string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.react(name)
}

func (r *Room) react(name string) error {
	if !slices.Contains(reactionNames, name) {
		return state.BadCommand(`"reaction" must be one of %s.`, strings.Join(reactionNames, ", "))
	}
	if !r.state.Settings.Reactions {
		return games.Refuse("reactions_off", "The host has turned reactions off.")
	}
	put(&r.ownReactions, name, r.ownReactions[name]+1)
	r.addReactions(map[string]int{name: 1})
	return nil
}

func (r *Room) addReactions(counts map[string]int) {
	for name, count := range counts {
		put(&r.allReactions, name, r.allReactions[name]+count)
	}
}

func (r *Room) showReactions(now int64) {
	if r.allReactions == nil || now-r.reactedAt < reactionPace.Milliseconds() {
		return
	}
	if r.ownReactions != nil {
		r.signal(now, r.ownReactions)
	}
	r.reactions = reactions{reactionRound: r.reactionRound + 1, reactedAt: now, reactionMessage: wire.Reactions(r.allReactions)}
	r.tellPlayers()
	r.audience.Wake()
}
