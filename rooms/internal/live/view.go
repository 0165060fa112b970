package live

import (
	"bytes"
	"encoding/json"

	"example.com/recess/games"
	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/store"
)

// A part is a piece of a message, encoded once for all who are sent it.
type part struct {
	data []byte
	// version changes only when data does, so a move that shows someone nothing sends them nothing.
	version int64
	seq     store.Seq
	fresh   bool
}

func (p *part) set(data []byte, seq store.Seq) {
	if p.version == 0 || !bytes.Equal(p.data, data) {
		p.data, p.seq = data, seq
		p.version++
	}
	p.fresh = true
}

// A tableView caches a table's message. Parts are encoded when first wanted after a change.
type tableView struct {
	table    *state.Table
	touched  store.Seq
	shared   part
	privates []part
	// watched is set once a spectator has been shown the table.
	watched bool
}

func (v *tableView) outdate(seq store.Seq) {
	v.touched, v.shared.fresh = seq, false
	for i := range v.privates {
		v.privates[i].fresh = false
	}
}

func (r *Room) viewOf(table *state.Table) *tableView {
	view := r.views[table.ID]
	if view == nil {
		view = &tableView{table: table, touched: r.state.Seq, privates: make([]part, len(table.Seats))}
		r.views[table.ID] = view
	}
	if !view.shared.fresh {
		data, err := r.state.EncodeTable(table)
		r.reportFault(table, err)
		view.shared.set(data, view.touched)
	}
	return view
}

// encodeDueViews does early, while the table is in the CPU's cache, what composing would do later.
// A paced table's view may not be sent at all.
func (r *Room) encodeDueViews() {
	for _, client := range r.due {
		for table := range client.tables {
			if table.Traits.Pace == 0 {
				r.viewOf(table)
			}
		}
	}
}

func (r *Room) privateOf(view *tableView, seat int) part {
	if seat == games.NoSeat {
		return part{}
	}
	private := &view.privates[seat]
	if !private.fresh {
		data, err := r.state.EncodePrivate(view.table, seat)
		r.reportFault(view.table, err)
		private.set(data, view.touched)
	}
	return *private
}

// reportFault ends, on every hub, a table whose game can't show it.
func (r *Room) reportFault(table *state.Table, err error) {
	if err != nil && table.Live() {
		r.hub.Log.Error("a game's view failed", "game", table.Game, "error", err)
		r.post(&state.Entry{Type: "fault", Table: table.ID}, 0)
	}
}

// encodeRoom returns a viewer's room message, less its header.
func (r *Room) encodeRoom(viewer Viewer) []byte {
	if viewer.ID != state.Hub {
		return r.encodeRoomAnew(viewer)
	}
	wall := &r.walls[0]
	if viewer.KnowsCode {
		wall = &r.walls[1]
	}
	if wall.version != r.revision {
		wall.data, wall.version = r.encodeRoomAnew(viewer), r.revision
	}
	return wall.data
}

func (r *Room) encodeRoomAnew(viewer Viewer) []byte {
	view := r.state.View(viewer.ID)
	view.Watchers = r.watchers
	if viewer.KnowsCode {
		view.Code = r.code
	}
	if view.Me != nil {
		view.Me.RealName = viewer.RealName
	}
	if viewer.ID == state.Host {
		view.Revision = int64(r.changedSeq)
	}
	data, err := json.Marshal(view)
	if err != nil {
		panic("live: a room view has only types that encode: " + err.Error())
	}
	return data
}
