package live

import (
	"time"

	"example.com/recess/games"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/state"
)

// A competition's room message goes out no more often than this, unless its headline changes.
const (
	classPace = 250 * time.Millisecond
	hallPace  = time.Second
)

// pace limits how often the room's message is sent.
type pace struct {
	// published is the revision of the message that everyone is due.
	published   int64
	publishedAt time.Time
	headline    headline
	// playersOwed is set while a change that players see is unpublished.
	playersOwed bool
	// playersSeq is the last published entry that changed a player's message, and watchersSeq a spectator's.
	playersSeq, watchersSeq store.Seq
}

// A headline is what nobody should hear of late.
type headline struct {
	epoch, round int
	phase        state.Phase
	ends         games.Millis
}

func headlineOf(room *state.Room) headline {
	return headline{room.Epoch, room.Rounds.Number, room.Rounds.Phase, room.Rounds.Ends}
}

func isHall(room *state.Room) bool { return len(room.Members.All) > state.ListedMembers }

func (p *pace) nextAt(room *state.Room) time.Time {
	switch {
	case room.Casual() || headlineOf(room) != p.headline:
		return p.publishedAt
	case !isHall(room):
		return p.publishedAt.Add(classPace)
	}
	return p.publishedAt.Add(hallPace)
}

func (p *pace) publish(room *state.Room, views *views, now time.Time) {
	*p = pace{
		published: views.revision, publishedAt: now, headline: headlineOf(room),
		playersSeq: views.changedSeq, watchersSeq: room.Seq,
	}
}
