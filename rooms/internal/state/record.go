package state

import (
	"example.com/recess/games"
	"example.com/recess/rooms/internal/format"
)

const maxNotes = 5000

// A Note records that the host changed a result.
type Note struct {
	Action string
	Round  int
	Member MemberID      `json:",omitempty"`
	Points format.Points `json:",omitempty"`
	Reason string        `json:",omitempty"`
	Stamp  int64
}

// roundToAmend returns the round that a void or a correction names.
func (r *Room) roundToAmend(e *Entry) (*format.Round, error) {
	if len(r.Record) == maxNotes {
		return nil, games.Refuse("log_full", "The record holds no more than %d changes. Make further ones in the downloaded results.", maxNotes)
	}
	if e.Round < 1 || e.Round > len(r.Rounds) {
		return nil, BadCommand(`"round" must be a round of a competition that has been played.`)
	}
	return &r.Rounds[e.Round-1], nil
}

func (r *Room) note(action string, e *Entry) {
	r.Record = append(r.Record, Note{action, e.Round, e.Member, e.Points, e.Text, r.Stamp})
	r.reranked()
}

func (r *Room) void(e *Entry) (func(), error) {
	round, err := r.roundToAmend(e)
	if err != nil {
		return nil, err
	}
	return func() {
		round.Void = !e.Off
		if e.Off {
			r.note("unvoid", e)
		} else {
			r.note("void", e)
		}
	}, nil
}

func (r *Room) correct(e *Entry) (func(), error) {
	round, err := r.roundToAmend(e)
	if err != nil {
		return nil, err
	}
	if _, err := r.target(e); err != nil {
		return nil, err
	}
	return func() {
		round.Corrections = append(round.Corrections, format.Correction{Player: format.Player(e.Member), Points: e.Points})
		r.note("correct", e)
	}, nil
}
