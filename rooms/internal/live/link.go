package live

import (
	"time"

	"example.com/recess/games"
	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/wire"
)

// reportAgainAfter keeps two tabs on different networks from filling the log with their disagreement.
const reportAgainAfter = 10 * time.Second

// link is what is known of a client's network.
type link struct {
	roundTrip games.Millis
	measured  bool
	// shown is what the client was last told, and reported what the log was.
	shown, reported games.Millis
	reportedAt      int64
}

// Racing reports whether this client's round trip could decide a race. It takes no lock.
func (c *Client) Racing() bool { return c.plays() && c.room.racing.Load() }

// RoundTrip takes the hub's own measure of the client's round trip.
func (c *Client) RoundTrip(measure time.Duration) {
	if !c.plays() {
		return
	}
	r := c.room
	r.mu.Lock()
	defer r.unlock()
	c.roundTrip = games.Millis(measure.Milliseconds())
	if !c.measured || farApart(c.shown, c.roundTrip) {
		c.measured, c.shown = true, c.roundTrip
		c.outbox = append(wire.AppendLink(c.outbox, c.roundTrip), ',')
		c.poke()
	}
	c.reportRoundTrip()
}

// reportRoundTrip tells the log, so that every hub knows how long a claim must wait for this rival.
func (c *Client) reportRoundTrip() {
	r := c.room
	member := r.state.Member(c.viewer.ID)
	capped, now := min(c.roundTrip, games.MaxForgiven), r.hub.now()
	if member == nil || !c.Racing() || !farApart(member.RoundTrip, capped) ||
		!farApart(c.reported, capped) && now-c.reportedAt < reportAgainAfter.Milliseconds() {
		return
	}
	c.reported, c.reportedAt = capped, now
	r.post(&state.Entry{Type: "roundTrip", Member: member.ID, RoundTrip: capped}, 0)
}

func farApart(a, b games.Millis) bool { return max(a-b, b-a) > max(4, a/12) }
