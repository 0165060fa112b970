package state

import (
	"errors"

	"example.com/recess/games"
)

var (
	errPaused = games.Refuse("paused", "The host has paused the game.")
	errNoVote = games.Refuse("no_vote", "No vote is open.")
)

// AsRefusal returns the refusal in an error. A game that returns another kind has refused the move.
func AsRefusal(err error) *games.Refusal {
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		return refusal
	}
	return &games.Refusal{Code: "bad_move", Message: err.Error()}
}

func wrongPhase(message string) error { return games.Refuse("wrong_phase", "%s", message) }

func badCommand(format string, args ...any) error {
	return games.Refuse("bad_command", format, args...)
}

func noTable(id string) error {
	return games.Refuse("no_table", "There is no table %.20q in this room.", id)
}
