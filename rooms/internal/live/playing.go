package live

import (
	"slices"
	"time"

	"example.com/recess/rooms/internal/state"
)

// forgottenAfter is how long a round may have no entry, paused or untimed, before it seems to have been left open.
const forgottenAfter = 20 * time.Minute

// Playing reports whether a round is under way in any open room.
func (g *Registry) Playing() bool { return slices.ContainsFunc(g.all(), (*Room).playing) }

func (r *Room) playing() (playing bool) {
	r.Read(func(room *state.Room) {
		playing = room != nil && (room.Rounds.Phase == state.Playing || room.Rounds.Phase == state.Paused) &&
			time.Since(r.replica.clock.timeOf(room.Stamp)) < forgottenAfter
	})
	return playing
}
