package wire

import (
	"cmp"
	"strings"

	"example.com/recess/games"
	"example.com/recess/internal/options"
	"example.com/recess/rooms/internal/state"
)

// Settings are a room's settings as a client sends them: only those that it wants to set.
type Settings struct {
	Game         string        `json:"game"`
	Options      games.Options `json:"options"`
	Format       *string       `json:"format"`
	Public       *bool         `json:"public"`
	Reactions    *bool         `json:"reactions"`
	TypedNames   *bool         `json:"typedNames"`
	Rounds       *int          `json:"rounds"`
	RoundSeconds *int          `json:"roundSeconds"`
	Teams        *int          `json:"teams"`
	Plan         []state.Pick  `json:"plan"`
}

// ForNewRoom fills in the defaults, and refuses what makes no sense.
func (s Settings) ForNewRoom(catalog state.Catalog) (state.Settings, error) {
	defaults := state.Settings{Format: or(s.Format, state.Casual), Reactions: true}
	if defaults.Format != state.Casual {
		defaults.Rounds, defaults.RoundSeconds = 3, 300
		if defaults.Format == "arena" {
			defaults.Rounds = 1
		}
		defaults.Rounds = cmp.Or(len(s.Plan), defaults.Rounds)
	}
	if s.Game == "" && len(s.Plan) > 0 {
		s.Game, s.Options = s.Plan[0].Game, s.Plan[0].Options
	}
	if s.Options == nil {
		s.Options = games.Options{}
	}
	settings, err := s.over(defaults, catalog)
	if err != nil {
		return settings, err
	}
	return settings, catalog.CheckSettings(settings)
}

// over returns the base with these settings in place of its own.
func (s Settings) over(base state.Settings, catalog state.Catalog) (state.Settings, error) {
	base.Format, base.Public = or(s.Format, base.Format), or(s.Public, base.Public)
	base.Reactions, base.TypedNames = or(s.Reactions, base.Reactions), or(s.TypedNames, base.TypedNames)
	base.Rounds, base.RoundSeconds = or(s.Rounds, base.Rounds), or(s.RoundSeconds, base.RoundSeconds)
	base.Teams = or(s.Teams, base.Teams)
	pick, err := s.pick(base.Game, catalog)
	if err != nil {
		return base, err
	}
	if pick != nil {
		base.Pick = *pick
	}
	if s.Plan == nil {
		base.Plan = base.Plan[:max(0, min(len(base.Plan), base.Rounds))]
		return base, nil
	}
	base.Plan = make([]state.Pick, len(s.Plan))
	for i, planned := range s.Plan {
		if base.Plan[i], err = resolve(planned, catalog); err != nil {
			return base, err
		}
	}
	return base, nil
}

// pick returns nil if neither a game nor options were sent. Options alone are for the current game.
func (s Settings) pick(current string, catalog state.Catalog) (*state.Pick, error) {
	if s.Game == "" && s.Options == nil {
		return nil, nil
	}
	pick, err := resolve(state.Pick{Game: cmp.Or(s.Game, current), Options: s.Options}, catalog)
	return &pick, err
}

func resolve(pick state.Pick, catalog state.Catalog) (_ state.Pick, err error) {
	game := catalog.Game(pick.Game)
	if game == nil {
		var ids []string
		for _, known := range catalog.All() {
			ids = append(ids, known.Info().ID)
		}
		return pick, games.Refuse("unknown_game", `"game" must be one of %s.`, strings.Join(ids, ", "))
	}
	pick.Options, _, err = options.Resolve(game, pick.Options)
	return pick, err
}

func or[T any](given *T, fallback T) T {
	if given == nil {
		return fallback
	}
	return *given
}
