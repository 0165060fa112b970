package games

import "encoding/json"

// A Botter is a Game that has bots. Bots aren't rules: their moves are stored like anyone's,
// so a bot may be improved without a new rules version.
type Botter interface {
	// Bot is asked whenever what its seat sees has changed, and returns false to wait for more.
	// Each hub asks, so the plan must depend on nothing but the Sight, and take only milliseconds.
	Bot(Sight) (Plan, bool)
}

// Sight is all that a bot knows: the JSON that a person in its seat is sent.
type Sight struct {
	Seat int
	// Level is 1, 2 or 3, the last being the strongest.
	Level   int
	Scores  []int
	View    json.RawMessage
	Private json.RawMessage
	// Rand returns this bot's chance for a turn: the same numbers each time that it is asked.
	Rand func(turn int) *Rand
}

// A Plan is a bot's next move.
type Plan struct {
	// Turn names the decision, and grows through the game. A seat plays at most one move a turn,
	// and none for a turn before its latest, so the same plan from several hubs counts once.
	Turn int
	// At is when to move, reckoned from a time in the view. A newer plan replaces one not yet due.
	At   Millis
	Move any
}
