package state

import (
	"encoding/json"
	"strconv"
	"strings"

	"example.com/recess/games"
	"example.com/recess/internal/options"
)

// TableSummary is a table without its board.
type TableSummary struct {
	Table   string   `json:"table"`
	Phase   Phase    `json:"phase"`
	Players []string `json:"players"`
	Names   []string `json:"names"`
	Scores  []int    `json:"scores"`
}

// tableView is the part of a table message that is the same for all who may see it.
type tableView struct {
	TableSummary
	Game     string   `json:"game"`
	Round    int      `json:"round"`
	Declared []string `json:"declared,omitempty"`
	Practice bool     `json:"practice,omitempty"`
	Result   *Result  `json:"result,omitempty"`
	View     any      `json:"view,omitempty"`
}

func (r *Room) summarize(table *Table) TableSummary {
	summary := TableSummary{
		Table: table.ID, Phase: Playing, Players: make([]string, len(table.Seats)), Names: r.namesAt(table), Scores: table.Scores,
	}
	for i, seat := range table.Seats {
		if summary.Players[i] = seat.Member.String(); seat.Member == 0 {
			summary.Players[i] = "bot" + strconv.Itoa(i)
		}
	}
	if !table.Live() {
		summary.Phase = Over
	} else if r.Phase == Paused {
		summary.Phase = Paused
	}
	return summary
}

// uncovered reports whether the table has a board to show. A pause covers even finished ones,
// since under a shared deal they could be studied.
func (r *Room) uncovered(table *Table) bool { return table.game != nil && r.Phase != Paused }

// EncodeTable returns the JSON object of what anyone who may see the table sees. If the game's view
// is broken, it returns the object without one, and an error.
func (r *Room) EncodeTable(table *Table) (json.RawMessage, error) {
	return encodeTable(table, r.summarize(table), r.uncovered(table))
}

// EncodeReplayed is EncodeTable for a replay, which has no pauses.
func (r *Room) EncodeReplayed(table *Table) json.RawMessage {
	summary := r.summarize(table)
	if summary.Phase == Paused {
		summary.Phase = Playing
	}
	data, _ := encodeTable(table, summary, table.game != nil)
	return data
}

func encodeTable(table *Table, summary TableSummary, withBoard bool) (json.RawMessage, error) {
	view := tableView{
		TableSummary: summary, Game: table.Game, Round: table.Round,
		Declared: table.Declared, Practice: table.Practice, Result: table.Result,
	}
	data, err := encode(func() any {
		if withBoard {
			view.View = table.game.View()
		}
		return &view
	})
	if err != nil {
		view.View = nil
		data, _ = encode(func() any { return &view })
	}
	return data, err
}

// EncodePrivate returns what only one seat sees, or nil.
func (r *Room) EncodePrivate(table *Table, seat int) (json.RawMessage, error) {
	var private any
	if err := guard(func() {
		if r.uncovered(table) {
			private = table.game.Private(seat)
		}
	}); err != nil || private == nil {
		return nil, err
	}
	data, err := encode(func() any { return private })
	if string(data) == "null" {
		return nil, nil
	}
	return data, err
}

// TableOf returns the table that a viewer is shown without asking, or nil.
func (r *Room) TableOf(viewer MemberID) *Table {
	if r.Casual() && len(r.Tables) > 0 {
		return r.Tables[0]
	}
	member := r.Member(viewer)
	if member == nil {
		return nil
	}
	if member.Practice != "" {
		return r.byID[member.Practice]
	}
	return r.byID[member.Table]
}

// MayWatch reports whether the host or a spectator may be shown a table.
func (r *Room) MayWatch(viewer MemberID, table *Table) bool {
	return viewer == Host || !table.Practice && (!r.sharesDeal(table) || !r.inPlay())
}

func (r *Room) everDealt(id string) bool {
	n, err := strconv.Atoi(strings.TrimPrefix(id, "t"))
	return err == nil && id == "t"+strconv.Itoa(n) && 1 <= n && n <= r.Dealt
}

// CheckReplay refuses the replay of a table that could still help someone. Today is a UTC date.
func (r *Room) CheckReplay(id, today string) error {
	notReady := func(message string) error { return games.Refuse("replay_not_ready", "%s", message) }
	switch table := r.byID[id]; {
	case !r.everDealt(id):
		return games.Refuse("no_table", "There is no table %.20q in this room.", id)
	case table != nil && table.Live():
		return notReady("That game is still being played.")
	case table != nil && r.sharesDeal(table) && r.inPlay():
		return notReady("Others are still playing this deal. The replay opens when the round ends.")
	case r.Origin.Daily >= today && id == "t1":
		return notReady("Others are still solving today's puzzle. The replay opens tomorrow.")
	case r.inPlay() && options.HasSecret(r.catalog.Game(r.Current.Game), r.Current.Options):
		return notReady("A chosen deal is in play. Replays open when it ends.")
	}
	return nil
}

// Sight returns what the bot in a seat sees, or false if no bot has a move to think about there.
func (r *Room) Sight(table *Table, seat int) (games.Sight, bool) {
	if !table.Live() || !r.uncovered(table) || !r.botPlays(table.Seats[seat]) {
		return games.Sight{}, false
	}
	view, viewErr := encode(table.game.View)
	private, privateErr := r.EncodePrivate(table, seat)
	seed := r.Origin.Secret + "/bot/" + table.ID + "/" + strconv.Itoa(seat) + "/"
	return games.Sight{
		Seat: seat, Level: table.Seats[seat].Bot, Scores: append([]int(nil), table.Scores...), View: view, Private: private,
		Rand: func(turn int) *games.Rand { return games.NewRand(seed + strconv.Itoa(turn)) },
	}, viewErr == nil && privateErr == nil
}
