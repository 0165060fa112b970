package live

import (
	"slices"

	"golang.org/x/time/rate"

	"example.com/recess/games"
	"example.com/recess/realtime"
	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/store"
	"example.com/recess/rooms/internal/wire"
)

const (
	// maxQueue bounds the commands that wait behind a connection's one in flight.
	maxQueue = 256
	// maxRebuffs is how many commands may be turned away unread before the connection is. Each that is
	// taken up pardons only a few, since even a flood has some let through.
	maxRebuffs, pardoned = 500, 4
	// maxOutbox bounds the answers held for a client that sends but doesn't read.
	maxOutbox = 256 << 10
)

// A Viewer is who a room is being shown to.
type Viewer struct {
	// ID is state.Hub for a spectator, and Token the hash of anyone else's token.
	ID    state.MemberID
	Token string
	// KnowsCode is false for those who came by the watch id.
	KnowsCode bool
	RealName  string
}

// A Client is one socket or one poll. Its exported methods may be called concurrently,
// and its fields are guarded by the room's mutex.
type Client struct {
	room   *Room
	viewer Viewer
	focus  wire.Focus
	// A client has either a socket, or a channel that is closed when there is news after pollAfter.
	conn      *realtime.Conn
	news      chan struct{}
	pollAfter store.Seq

	told
	link
	// outbox holds messages for this client alone, each followed by a comma.
	outbox    []byte
	due       bool
	dismissal *games.Refusal

	queue    []*command
	inFlight bool
	rebuffs  int
	whims    *rate.Limiter
}

// Attach adds a socket to the room. The caller then pokes it, and later calls Detach.
func (r *Room) Attach(viewer Viewer, conn *realtime.Conn) (*Client, error) {
	r.mu.Lock()
	defer r.unlock()
	c := &Client{room: r, viewer: viewer, conn: conn}
	if err := c.admit(); err != nil {
		return nil, err
	}
	if viewer.ID != state.Hub {
		r.clients[viewer.ID] = append(r.clients[viewer.ID], c)
	}
	c.crowd().Add(conn)
	return c, nil
}

func (c *Client) admit() error {
	r := c.room
	if r.ended != nil {
		return r.ended
	}
	if err := c.checkToken(); err != nil {
		return err
	}
	c.reactionsShown = r.reactionRound
	r.everyone[c] = struct{}{}
	if c.viewer.ID == state.Hub {
		r.spectators++
	}
	return nil
}

func (c *Client) checkToken() (err error) {
	if c.viewer.ID != state.Hub {
		_, err = c.room.state.Identify(c.viewer.Token)
	}
	return err
}

// Detach undoes Attach. Commands that were sent still take effect.
func (c *Client) Detach() {
	r := c.room
	r.mu.Lock()
	defer r.unlock()
	c.leave()
	c.crowd().Remove(c.conn)
	id := c.viewer.ID
	if r.clients[id] = slices.DeleteFunc(r.clients[id], func(other *Client) bool { return other == c }); len(r.clients[id]) == 0 {
		delete(r.clients, id)
	}
}

func (c *Client) leave() {
	r := c.room
	delete(r.everyone, c)
	delete(r.polls, c)
	r.markSeen(c.viewer.ID)
	if c.viewer.ID == state.Hub {
		r.spectators--
	}
}

func (c *Client) plays() bool { return c.viewer.ID > 0 }

func (c *Client) crowd() *realtime.Crowd {
	if c.plays() {
		return &c.room.players
	}
	return &c.room.audience
}

// Receive takes a frame from the socket.
func (c *Client) Receive(frame []byte) {
	sent, err := wire.Decode(frame)
	r := c.room
	r.mu.Lock()
	defer r.unlock()
	switch {
	case c.dismissal != nil:
	case err != nil:
		c.rebuff(sent.ID, err)
	case sent.Type == "watch" || sent.Type == "react":
		c.indulge(sent)
	case c.viewer.ID == state.Hub:
		c.rebuff(sent.ID, errSpectator)
	case len(c.queue) == maxQueue || !r.allow(c.viewer.ID):
		c.rebuff(sent.ID, ErrRateLimited)
	default:
		c.rebuffs = max(0, c.rebuffs-pardoned)
		c.queue = append(c.queue, &command{commandKey: commandKey{c.viewer.ID, sent.ID}, sent: sent, client: c})
		c.submitNext()
	}
}

// indulge carries out a command that is never stored.
func (c *Client) indulge(sent *wire.Command) {
	if c.whims == nil {
		c.whims = rate.NewLimiter(4, 12)
	}
	err := ErrRateLimited
	if c.whims.Allow() {
		if sent.Type == "react" {
			err = c.room.react(sent.Reaction)
		} else {
			err = c.watch(sent.Focus)
		}
	}
	if err != nil {
		c.rebuff(sent.ID, err)
		return
	}
	c.rebuffs = max(0, c.rebuffs-pardoned)
	c.reply(sent.ID, c.room.state.Seq, nil)
}

func (c *Client) watch(focus wire.Focus) error {
	if c.plays() && !focus.IsZero() {
		return games.Refuse("bad_command", "A player is shown their own table. Connect without a token to watch others.")
	}
	if err := focus.Check(); err != nil {
		return err
	}
	c.focus = focus
	return nil
}

func (c *Client) rebuff(id string, err error) {
	c.reply(id, 0, err)
	if c.rebuffs++; c.rebuffs > maxRebuffs {
		c.dismiss(errFlood)
	}
}

// submitNext keeps one command in flight, so that a connection's commands take effect in order.
func (c *Client) submitNext() {
	if c.inFlight || len(c.queue) == 0 {
		return
	}
	next := c.queue[0]
	c.queue, c.inFlight = slices.Delete(c.queue, 0, 1), true
	c.room.submit(next)
}

func (c *Client) answered(id string, seq store.Seq, err error) {
	c.reply(id, seq, err)
	c.inFlight, c.wantsRoom = false, true
	if err != nil && isTryAgain(state.AsRefusal(err)) {
		// The command will be resent, and those behind it must not overtake it.
		for _, behind := range c.queue {
			c.reply(behind.id, 0, err)
		}
		c.queue = nil
	}
	c.submitNext()
}

func (c *Client) reply(id string, seq store.Seq, err error) {
	if len(c.outbox) > maxOutbox {
		c.dismiss(errFlood)
		return
	}
	c.say(id, seq, err)
}

func (c *Client) say(id string, seq store.Seq, err error) {
	if err == nil {
		c.outbox = wire.AppendAck(c.outbox, id, seq)
	} else {
		refusal := state.AsRefusal(err)
		c.room.hub.Metrics.Refused(refusal)
		c.outbox = wire.AppendError(c.outbox, id, refusal)
	}
	c.outbox = append(c.outbox, ',')
	c.poke()
}

// dismiss ends the connection, and says why.
func (c *Client) dismiss(err error) {
	if c.dismissal == nil {
		c.dismissal, c.queue = state.AsRefusal(err), nil
		c.say("", 0, err)
	}
}

// poke has the client sent its news once the room is unlocked.
func (c *Client) poke() {
	if c.conn == nil {
		c.endPoll()
	} else if !c.due {
		c.due = true
		c.room.due = append(c.room.due, c)
	}
}
