// Package players keeps what outlives a casual room: profiles, with their ratings, bests, streaks and history.
//
// A profile is one record, changed only by compare-and-set, so that any number of hubs can count
// tables at once. Its older games are in pages beside it, and leaderboards are copies of its ratings.
package players

import (
	"time"

	"example.com/recess/internal/limit"
	"example.com/recess/internal/store"
)

// Config says what players may do.
type Config struct {
	// NoPublic turns the leaderboards off.
	NoPublic bool
	// NoAddressLimits lifts the limits on making profiles and on guessing codes.
	NoAddressLimits bool
}

// A Service is the parts that serve players. All of their methods may be called concurrently.
type Service struct {
	Profiles *Profiles
	Devices  *Devices
	History  *History
	// Results is for rooms.Config.
	Results      *Results
	Leaderboards *Leaderboards
}

// New serves the players in a store.
func New(db store.Store, config Config) *Service {
	var creations *limit.Addresses
	var guesses *limit.Gate
	if !config.NoAddressLimits {
		creations, guesses = limit.PerAddress(profilesPerHour, time.Hour/profilesPerHour), limit.NewGate()
	}
	records := records{db}
	history, boards := &History{db, records}, newLeaderboards(records, config.NoPublic)
	return &Service{
		Profiles:     &Profiles{records, boards, creations},
		Devices:      &Devices{records, guesses},
		History:      history,
		Results:      &Results{records, history, boards},
		Leaderboards: boards,
	}
}
