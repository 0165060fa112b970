package live

import (
	"slices"

	"golang.org/x/time/rate"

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
)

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
		return state.BadCommand("A player is shown their own table. Connect without a token to watch others.")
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
