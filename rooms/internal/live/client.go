package live

import (
	"slices"

	"golang.org/x/time/rate"

	"example.com/recess/internal/refusal"
	"example.com/recess/internal/store"
	"example.com/recess/realtime"
	"example.com/recess/rooms/internal/protocol"
	"example.com/recess/rooms/internal/state"
)

const (
	// maxQueue bounds the commands that wait behind a connection's one in flight.
	maxQueue = 256
	// maxRejects is how many commands may be turned away unread before the connection is. Each that is
	// accepted cancels only a few, since even a flood has some let through.
	maxRejects, cancelledByAccept = 500, 4
)

var errFlood = refusal.New("flood")

// A Client is a socket in a room: it takes the socket's commands, and its feed sends the news.
type Client struct {
	room *Room
	feed *feed

	queue    []*protocol.Command
	inFlight bool
	rejects  int
	// limiter is for ephemeral commands, which are never stored.
	limiter *rate.Limiter
}

// Attach adds a socket to the room, and sends it the room. The caller later calls Detach.
// Moved is called, from any goroutine, if the viewer is sent back to the queue and their socket can go with them.
func (r *Room) Attach(viewer Viewer, conn *realtime.Conn, deltas bool, moved func(*Client)) (c *Client, err error) {
	c = &Client{room: r, feed: &feed{audience: r.audience, viewer: viewer, conn: conn}}
	c.feed.encoder.Deltas = deltas
	c.feed.handOver = func() bool {
		if c.inFlight || c.feed.silent {
			return false
		}
		r.replica.outside(func() { moved(c) })
		return true
	}
	r.mailbox.Call(func() { err = r.audience.add(c.feed) })
	return c, err
}

// Detach undoes Attach. Commands that were sent still take effect.
func (c *Client) Detach() {
	c.room.mailbox.Call(func() { c.room.leave(c.feed, true) })
}

// leave takes a feed out of the audience. One that has hung up isn't expected to ask again.
func (r *Room) leave(f *feed, hungUp bool) {
	r.audience.remove(f)
	r.presence.markSeen(f.viewer.ID)
	if hungUp && f.plays() && !r.audience.has(f.viewer.ID) {
		r.presence.sightingOf(f.viewer.ID).disconnected = f.conn != nil && !r.replica.hub.draining()
		r.queue.hungUp(f.viewer.ID, state.CheckInTime)
	}
}

// Flush sends the client whatever it hasn't been sent.
func (c *Client) Flush() { c.room.mailbox.Call(c.feed.send) }

// Dismiss ends the connection, and says why.
func (c *Client) Dismiss(cause error) {
	c.room.mailbox.Call(func() { c.feed.dismiss(cause) })
}

// Receive takes a frame from the socket, unless that is for the viewer's next room to do.
func (c *Client) Receive(frame []byte) (taken bool) {
	sent, err := protocol.Decode(frame)
	c.room.mailbox.Call(func() {
		switch taken = !c.feed.handedOver; {
		case c.feed.dismissal != nil:
		case err != nil:
			c.reject(sent.ID, err)
		case sent.Type == "watch" || sent.Type == "react":
			c.handleEphemeral(sent)
		case c.feed.spectates():
			c.reject(sent.ID, refusal.New("spectator"))
		case len(c.queue) == maxQueue || !c.room.commands.allow(c.feed.viewer.ID):
			c.reject(sent.ID, refusal.ErrRateLimited)
		default:
			c.rejects = max(0, c.rejects-cancelledByAccept)
			sent.FromSteward = c.feed.viewer.Steward
			c.queue = append(c.queue, sent)
			c.submitNext()
		}
	})
	return taken
}

// submitNext keeps one command in flight, so that a connection's commands take effect in order.
func (c *Client) submitNext() {
	if c.inFlight || len(c.queue) == 0 || c.feed.dismissal != nil {
		return
	}
	sent := c.queue[0]
	c.queue, c.inFlight = slices.Delete(c.queue, 0, 1), true
	c.room.commands.submit(&command{
		commandKey: commandKey{c.feed.viewer.ID, sent.ID}, sent: sent, roundTrip: c.room.roundTrips.of(c.feed),
		reply: func(seq store.Seq, err error) { c.answered(sent, seq, err) },
	})
}

func (c *Client) answered(sent *protocol.Command, seq store.Seq, err error) {
	c.feed.reply(sent.ID, seq, err)
	c.inFlight = false
	// A move shows on its table. Hurrying a hall's message too would rank everyone again for each game that ends.
	c.feed.wantsRoom = c.feed.wantsRoom || sent.Type != "move" || !isHall(c.room.replica.state)
	if refusal.Code(err) == "try_again" {
		// The command will be resent, and those behind it must not overtake it.
		for _, behind := range c.queue {
			c.feed.reply(behind.ID, 0, err)
		}
		c.queue = nil
	}
	c.submitNext()
}

func (c *Client) handleEphemeral(sent *protocol.Command) {
	if c.limiter == nil {
		c.limiter = rate.NewLimiter(4, 12)
	}
	var err error
	switch {
	case !c.limiter.Allow():
		err = refusal.ErrRateLimited
	case sent.Type == "react":
		err = c.room.reactions.react(sent.Reaction)
	default:
		err = c.feed.watch(sent.Focus)
	}
	if err != nil {
		c.reject(sent.ID, err)
		return
	}
	c.rejects = max(0, c.rejects-cancelledByAccept)
	c.feed.reply(sent.ID, c.room.replica.state.Seq, nil)
}

func (c *Client) reject(id string, err error) {
	c.feed.reply(id, 0, err)
	if c.rejects++; c.rejects > maxRejects {
		c.feed.dismiss(errFlood)
	}
}
