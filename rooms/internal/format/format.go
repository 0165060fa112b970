// Package format pairs and scores competitions. Everything here is a pure function of the rounds
// played so far, and is part of the rules: no floats, no map order.
package format

import "example.com/recess/games"

// Player is a member's number in the room.
type Player int

// Points are hundredths of a point, so that halves and shares stay whole numbers.
type Points int

// A Bout is one table's game.
type Bout struct {
	Table   string   `json:"table"`
	Players []Player `json:"players"`
	// Scores, Ranks and Took have an item a player, and are nil until the bout is over.
	Scores []int `json:"scores,omitempty"`
	Ranks  []int `json:"ranks,omitempty"`
	// Took is the time from the deal until each player's score last changed.
	Took []games.Millis `json:"took,omitempty"`
}

// A Correction replaces what a player earned in a round, even one that they missed.
type Correction struct {
	Player Player `json:"player"`
	Points Points `json:"points"`
}

// A Round is the bouts that were played under one clock, in the order in which they were paired.
type Round struct {
	Bouts []Bout   `json:"bouts"`
	Byes  []Player `json:"byes,omitempty"`
	// Luck rounds count toward rank but not toward marks. Void ones count toward neither.
	Luck bool `json:"luck,omitempty"`
	Void bool `json:"void,omitempty"`
	// Corrections are in the order made; a player's last one stands.
	Corrections []Correction `json:"corrections,omitempty"`
}

// A Field is who is waiting for a table.
type Field struct {
	// Players are in ascending order.
	Players []Player
	// Waited has, for each of them, how long they have been free. Only a continuous format gets it.
	Waited []games.Millis
	// Rounds is how many the competition is to have.
	Rounds int
	// Rand breaks ties, so that the order of joining doesn't.
	Rand *games.Rand
}

// A Pairing seats a field. Tables go from the highest to the lowest.
type Pairing struct {
	Tables [][]Player
	Byes   []Player
	// Retry, unless zero, is how long a continuous format wants to wait before it is asked again
	// about the players whom it left unseated.
	Retry games.Millis
}

// A Format is one way to run a competition.
type Format interface {
	// Name is the room's "format".
	Name() string
	// Fits reports whether a game can be played this way.
	Fits(games.Traits) bool
	// MinField is the fewest players with whom a round can start.
	MinField() int
	// Continuous formats pair free players all through a round, and it ends only by its clock.
	Continuous() bool
	// SharedDeal formats give every table the same deal, which is kept from others until the round ends.
	SharedDeal() bool
	// Pair seats the field. The rounds are those played so far; for a continuous format the last is
	// the one in play. Any other format gives every player a table or a bye.
	Pair(rounds []Round, field Field) Pairing
	// Standings ranks the players, best first. The last round may hold bouts that aren't over,
	// which earn nothing yet. Opponents who aren't among the players have withdrawn: they get no
	// standing, but what was earned against them stands.
	Standings(rounds []Round, players []Player) []Standing
}

// A Standing is one player's record.
type Standing struct {
	Player Player
	// Rank counts from 1, and is shared by players whom no tie-break separates.
	Rank   int
	Points Points
	// Rounds has what each round earned, or nil for an absence or a void round.
	Rounds []*Points
	// Mark is the mean over the rounds attended that weren't luck, or nil if there were none.
	Mark *Points
	// Buchholz and SonnebornBerger are the Swiss tie-breaks; Took is same-deal's.
	Buchholz, SonnebornBerger Points
	Took                      games.Millis
}
