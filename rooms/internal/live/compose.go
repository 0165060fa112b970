package live

import (
	"hash/maphash"
	"slices"

	"example.com/recess/games"
	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/wire"
)

var hashSeed = maphash.MakeSeed()

// told is what a client has been sent.
type told struct {
	roomRevision int64
	roomHash     uint64
	ownTable     *state.Table
	// wantsRoom lets the sender of a command see its effect without waiting for the room's pace.
	wantsRoom      bool
	shownTables    []shownTable
	reactionsShown int64
}

type shownTable struct {
	view            *tableView
	shared, private int64
	at              int64
	wanted          bool
}

// Compose appends the frame that brings the client up to date, if it needs one.
func (c *Client) Compose(frame []byte) []byte {
	c.room.mu.Lock()
	defer c.room.mu.Unlock()
	return c.compose(frame)
}

func (c *Client) compose(frame []byte) []byte {
	r, start := c.room, len(frame)
	frame = append(frame, '[')
	if c.dismissal == nil {
		now := r.hub.now()
		header := wire.Header{Seq: r.state.Seq, Epoch: r.state.Epoch, Now: r.clock(now)}
		frame = c.appendRoom(frame, header)
		frame = c.appendTables(frame, header, now)
		if c.reactionsShown != r.reactionRound {
			c.reactionsShown = r.reactionRound
			frame = append(append(frame, r.reactionMessage...), ',')
		}
	}
	frame = append(frame, c.outbox...)
	if c.outbox = c.outbox[:0]; cap(c.outbox) > 512 {
		c.outbox = nil
	}
	if len(frame) == start+1 {
		return frame[:start]
	}
	frame[len(frame)-1] = ']'
	return frame
}

// clock estimates the room's clock. Only an outage, which takes seconds, may set it back.
func (r *Room) clock(now int64) games.Millis {
	clock := r.state.ClockAt(now + r.skew)
	if clock > r.shownClock || clock < r.shownClock-games.Second || r.state.Phase == state.Paused {
		r.shownClock = clock
	}
	return r.shownClock
}

func (c *Client) appendRoom(frame []byte, header wire.Header) []byte {
	r := c.room
	own := r.state.TableOf(c.viewer.ID)
	due := c.roomRevision < r.published || own != c.ownTable || c.wantsRoom && c.roomRevision < r.revision
	if c.wantsRoom = false; !due {
		return frame
	}
	c.roomRevision, c.ownTable = r.revision, own
	body := r.encodeRoom(c.viewer)
	hash := maphash.Bytes(hashSeed, body) + uint64(header.Epoch)
	if hash == c.roomHash {
		return frame
	}
	c.roomHash = hash
	return append(wire.AppendRoom(frame, header, body), ',')
}

// tables yields the tables that the client is to be shown.
func (c *Client) tables(yield func(*state.Table) bool) {
	room := c.room.state
	if c.plays() || room.Casual() {
		if table := room.TableOf(c.viewer.ID); table != nil {
			yield(table)
		}
		return
	}
	ids := c.focus.Tables
	if followed := room.Member(state.ParseMemberID(c.focus.Follow)); followed != nil {
		ids = []string{followed.Table}
	}
	for _, id := range ids {
		if table := room.Table(id); table != nil && room.MayWatch(c.viewer.ID, table) && !yield(table) {
			return
		}
	}
}

func (c *Client) appendTables(frame []byte, header wire.Header, now int64) []byte {
	r := c.room
	for table := range c.tables {
		shown := c.shownOf(table)
		shown.wanted = true
		if next := shown.at + int64(table.Traits.Pace); shown.view != nil && now < next && table.Live() {
			if r.owes(shown, table.SeatOf(c.viewer.ID)) {
				r.tellAllAt(next)
			}
			continue
		}
		view := r.viewOf(table)
		view.watched = view.watched || !c.plays()
		private := r.privateOf(view, table.SeatOf(c.viewer.ID))
		if shown.view != view || shown.shared != view.shared.version || shown.private != private.version {
			*shown = shownTable{view, view.shared.version, private.version, now, true}
			frame = append(wire.AppendTable(frame, header, view.shared.data, private.data), ',')
		}
	}
	c.shownTables = slices.DeleteFunc(c.shownTables, func(shown shownTable) bool { return !shown.wanted })
	for i := range c.shownTables {
		c.shownTables[i].wanted = false
	}
	return frame
}

// owes reports whether a table may have changed since a seat was shown it.
func (r *Room) owes(shown *shownTable, seat int) bool {
	view := shown.view
	return !view.shared.fresh || view.shared.version != shown.shared || r.privateOf(view, seat).version != shown.private
}

func (c *Client) shownOf(table *state.Table) *shownTable {
	for i, shown := range c.shownTables {
		if shown.view.table == table {
			return &c.shownTables[i]
		}
	}
	c.shownTables = append(c.shownTables, shownTable{})
	return &c.shownTables[len(c.shownTables)-1]
}
