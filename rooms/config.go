package rooms

import (
	"cmp"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/recess/games"
	"example.com/recess/internal/store"
)

// Config says what rooms allow. A limit of zero is lifted,
// and any other zero value means the default.
type Config struct {
	Games   []games.Game
	Log     *slog.Logger
	Metrics prometheus.Registerer
	// Profiles, if set, is given the tables of casual rooms.
	Profiles Profiles
	// Now is the wall clock, for the times that one hub stores and another acts on. Waits don't use it.
	Now func() time.Time

	// CreationKey, if set, is needed to make a room.
	CreationKey string
	// NoPublic turns off everything that would bring strangers together.
	NoPublic bool
	// NoAddressLimits lifts every limit on an address, those on guessing codes included.
	NoAddressLimits bool

	RoomsPerHour, ConnectionsPerAddress int
	MaxConnections, MaxMembers          int
	// MaxLog bounds the number of a room's entries, and MaxLogBytes their size in all.
	MaxLog, MaxLogBytes int
	// CommandRate is a member's commands a second. Bursts may be twice as many.
	CommandRate                 int
	KeepCasual, KeepCompetition time.Duration

	// AwayAfter is how long a member may be unseen before they are away (15 s).
	// Games go on without them after four times as long.
	AwayAfter time.Duration
	// IdleAfter is how long a room that nobody is using stays in memory (a minute).
	IdleAfter time.Duration
	// SocketTimeout is how long a silent connection is kept (25 s).
	SocketTimeout time.Duration
}

func (c Config) withDefaults() Config {
	c.Log = cmp.Or(c.Log, slog.Default())
	if c.Now == nil {
		c.Now = time.Now
	}
	c.AwayAfter = cmp.Or(c.AwayAfter, 15*time.Second)
	c.IdleAfter = cmp.Or(c.IdleAfter, time.Minute)
	return c
}

func (c Config) keep(casual bool) time.Duration {
	if casual {
		return cmp.Or(c.KeepCasual, store.Forever)
	}
	return cmp.Or(c.KeepCompetition, store.Forever)
}

// keepRecords outlasts the competitions that the records are about.
func (c Config) keepRecords() time.Duration { return 2 * c.keep(false) }
