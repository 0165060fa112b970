package state

import (
	"example.com/recess/games"
	"example.com/recess/rooms/internal/format"
)

// Catalog is the games that a hub serves.
type Catalog struct {
	all  []games.Game
	byID map[string]games.Game
}

// NewCatalog indexes the games.
func NewCatalog(all []games.Game) Catalog {
	byID := make(map[string]games.Game, len(all))
	for _, game := range all {
		byID[game.Info().ID] = game
	}
	return Catalog{all, byID}
}

// All returns the games in their given order.
func (c Catalog) All() []games.Game { return c.all }

// Game returns nil for an unknown id.
func (c Catalog) Game(id string) games.Game { return c.byID[id] }

// HasBots reports whether bots can play a game with the given traits.
func HasBots(game games.Game, traits games.Traits) bool {
	_, ok := game.(games.Botter)
	return ok && !traits.Unscored
}

// traits is for a pick from the log, which was checked before it was stored.
func (c Catalog) traits(pick Pick) games.Traits {
	traits, err := c.byID[pick.Game].Traits(pick.Options)
	if err != nil {
		return games.Traits{MinPlayers: 1, MaxPlayers: 1}
	}
	return traits
}

func (c Catalog) versions() map[string]int {
	versions := make(map[string]int, len(c.byID))
	for id, game := range c.byID {
		versions[id] = game.Info().Version
	}
	return versions
}

func (c Catalog) supports(origin Origin) bool {
	for id, version := range origin.GameVersions {
		if game := c.byID[id]; game != nil && game.Info().Version < version {
			return false
		}
	}
	return origin.LogVersion <= logVersion && origin.RulesVersion <= rulesVersion
}

func (c Catalog) knows(settings Settings) bool {
	for _, pick := range settings.Plan {
		if c.byID[pick.Game] == nil {
			return false
		}
	}
	_, competition := format.Named(settings.Format)
	return c.byID[settings.Game] != nil && (competition || settings.Format == Casual)
}

// version is the rules version that the room plays. A game newer than the room plays its first.
func (r *Room) version(game string) int { return max(1, r.Origin.GameVersions[game]) }
