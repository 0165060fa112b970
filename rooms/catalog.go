package rooms

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"example.com/recess/games"
	"example.com/recess/games/options"
	"example.com/recess/rooms/internal/format"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

// GameInfo is a game as a visitor sees it before playing.
type GameInfo struct {
	ID         string         `json:"id"`
	Title      string         `json:"title"`
	Summary    string         `json:"summary"`
	MinPlayers int            `json:"minPlayers"`
	MaxPlayers int            `json:"maxPlayers"`
	Options    []games.Option `json:"options"`
	Modes      []ModeInfo     `json:"modes"`
}

// ModeInfo is what one mode of a game is like, and the formats that it fits.
type ModeInfo struct {
	ID          string   `json:"id"`
	MinPlayers  int      `json:"minPlayers"`
	MaxPlayers  int      `json:"maxPlayers"`
	Luck        bool     `json:"luck"`
	Cooperative bool     `json:"cooperative"`
	Unscored    bool     `json:"unscored"`
	Races       bool     `json:"races"`
	Bots        bool     `json:"bots"`
	Formats     []string `json:"formats"`
}

// Games describes the games, their options and what each mode fits.
func (s *Service) Games() []GameInfo {
	views := []GameInfo{}
	for _, game := range s.catalog.All() {
		info := game.Info()
		view := GameInfo{ID: info.ID, Title: info.Title, Summary: info.Summary, Options: options.Of(game)}
		for _, given := range modesOf(info) {
			resolved, traits, err := options.Resolve(game, given)
			if err != nil {
				continue // The hub's log has the game's fault, which is no reason to hide the rest.
			}
			view.Modes = append(view.Modes, describeMode(game, options.Text(resolved, "mode"), traits))
			view.MaxPlayers = max(view.MaxPlayers, traits.MaxPlayers)
			if view.MinPlayers == 0 || traits.MinPlayers < view.MinPlayers {
				view.MinPlayers = traits.MinPlayers
			}
		}
		if len(view.Modes) > 0 {
			views = append(views, view)
		}
	}
	return views
}

// modesOf returns, for each of a game's modes, the options that choose it.
func modesOf(info games.Info) []games.Options {
	if len(info.Options) == 0 || info.Options[0].Name != "mode" {
		return []games.Options{nil}
	}
	var modes []games.Options
	for _, choice := range info.Options[0].Choices {
		mode, _ := json.Marshal(choice.Value) // It is JSON already.
		modes = append(modes, games.Options{"mode": mode})
	}
	return modes
}

func describeMode(game *state.Game, id string, traits games.Traits) ModeInfo {
	view := ModeInfo{
		ID: id, MinPlayers: traits.MinPlayers, MaxPlayers: traits.MaxPlayers, Luck: traits.Luck, Cooperative: traits.Cooperative,
		Unscored: traits.Unscored, Races: traits.Races, Bots: state.HasBots(game, traits), Formats: []string{state.Casual},
	}
	for _, competition := range format.All() {
		if competition.Fits(traits) {
			view.Formats = append(view.Formats, competition.Name())
		}
	}
	return view
}

// GamePages returns the files of each game's browser folder, by the game's id and then their paths.
func (s *Service) GamePages() map[string]map[string][]byte {
	pages := map[string]map[string][]byte{}
	for _, game := range s.catalog.All() {
		pages[game.Info().ID] = game.PageFiles()
	}
	return pages
}

// A Listing is a public room's line on the home page.
type Listing = live.Listing

// keepFullList is the longest that a full list is shown again, since finding it means reading every public room's line.
const keepFullList = 2 * time.Second

// PublicRooms lists the public rooms, the liveliest first.
func (s *Service) PublicRooms(ctx context.Context) ([]Listing, error) {
	if s.config.NoPublic {
		return []Listing{}, nil
	}
	listings, err := s.listings(ctx)
	// Another hub, or this one before a restart, may have had more games.
	return slices.DeleteFunc(slices.Clone(listings), func(l Listing) bool { return s.catalog.Game(l.Game) == nil }), err
}

func (s *Service) listings(ctx context.Context) ([]Listing, error) {
	return s.fullList.GetOrRead(struct{}{}, func() ([]Listing, int, error) {
		listings, err := withTimeout(ctx, s.rooms, s.directory.Listings)
		if len(listings) < live.MaxListed {
			return listings, 0, err
		}
		return slices.Clone(listings), 1, nil // The copy lets go of those beyond the last.
	})
}
