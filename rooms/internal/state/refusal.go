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

// BadCommand refuses a command whose fields make no sense.
func BadCommand(format string, args ...any) error {
	return games.Refuse("bad_command", format, args...)
}

// UnknownCommand refuses a type of command that no client may send.
func UnknownCommand(commandType string) error {
	return games.Refuse("unknown_command", "There is no command of the type %.40q.", commandType)
}

func noTable(id string) error {
	return games.Refuse("no_table", "There is no table %.20q in this room.", id)
}
