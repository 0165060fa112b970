package state

import (
	"encoding/json"
	"strconv"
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
	// Bots has their seats, for a replay, which has no members to ask.
	Bots []int `json:"bots,omitempty"`
	// Cooperative and Unscored are the table's own traits: the room's options may have changed since.
	Cooperative bool    `json:"cooperative,omitempty"`
	Unscored    bool    `json:"unscored,omitempty"`
	Result      *Result `json:"result,omitempty"`
	Race        Race    `json:"race,omitempty"`
	View        any     `json:"view,omitempty"`
	Tally
}

func (t *Table) summary(paused bool) TableSummary {
	summary := TableSummary{Table: t.ID, Phase: Playing, Players: make([]string, len(t.Seats)), Names: t.Names, Scores: t.Scores}
	for i, seat := range t.Seats {
		if summary.Players[i] = seat.Member.String(); seat.Member == PracticeBot {
			summary.Players[i] = "bot" + strconv.Itoa(i)
		}
	}
	if !t.Live() {
		summary.Phase = Over
	} else if paused {
		summary.Phase = Paused
	}
	return summary
}

// showsBoard is false in a pause even for a finished table, which under a shared deal could be studied.
func (t *Table) showsBoard() bool { return t.game != nil && !t.Paused }

// Encode returns the JSON object of what anyone who may see the table sees. If the game's view
// is broken, it returns the object without one, and an error.
func (t *Table) Encode() (json.RawMessage, error) { return t.encodeView(t.Paused) }

// EncodeReplayed is Encode for a replay, which has no pauses.
func (t *Table) EncodeReplayed() json.RawMessage {
	data, _ := t.encodeView(false)
	return data
}

func (t *Table) encodeView(paused bool) (json.RawMessage, error) {
	view := tableView{
		TableSummary: t.summary(paused), Game: t.Game, Round: t.Round, Declared: t.Declared, Practice: t.Practice,
		Result: t.Result, Cooperative: t.Traits.Cooperative, Unscored: t.Traits.Unscored, Tally: t.Tally,
	}
	for i, seat := range t.Seats {
		if seat.Bot != 0 {
			view.Bots = append(view.Bots, i)
		}
	}
	if !t.Live() {
		view.Race = t.Race
	}
	data, err := encode(func() any {
		if t.game != nil && !paused {
			view.View = t.game.View()
		}
		return &view
	})
	if err != nil {
		view.View = nil
		data, _ = encode(func() any { return &view })
	}
	return data, err
}

// EncodePrivate returns what is seen from only one Viewpoint, or nil.
func (t *Table) EncodePrivate(seat int) (json.RawMessage, error) {
	var private any
	if err := guard(func() {
		if seat == len(t.Seats) {
			private = t.written()
		} else if t.showsBoard() {
			private = t.game.Private(seat)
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
