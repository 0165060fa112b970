// Package rockets is a race for pellets between ships that drift and bump.
//
// Only changes of thrust are stored. Between them the ships follow physics in whole numbers and
// fixed steps, which every hub and every browser works out for itself.
package rockets

import "example.com/recess/games"

const (
	edgesBounce = "bounce"
	edgesWrap   = "wrap"
)

// Game is Rockets.
type Game struct{}

type settings struct {
	Edges   string `json:"edges"`
	Seconds int    `json:"seconds"`
}

// Info implements games.Game.
func (Game) Info() games.Info {
	return games.Info{
		ID: "rockets", Title: "Rockets", Version: 1,
		Summary: "Fly, drift and bump your way to the most pellets.",
		Options: []games.Option{
			{Name: "edges", Label: "Edges", Kind: games.KindChoice, Default: edgesBounce, Choices: []games.Choice{
				{Value: edgesBounce, Label: "Bounce", Help: "Ships bounce off the walls."},
				{Value: edgesWrap, Label: "Wrap", Help: "A ship that leaves by one side comes back by the other."},
			}},
			{Name: "seconds", Label: "Seconds", Kind: games.KindNumber, Default: 60, Min: 1, Max: 300},
		},
	}
}

// Traits implements games.Game.
func (Game) Traits(games.Options) (games.Traits, error) {
	return games.Traits{MinPlayers: 1, MaxPlayers: len(launchPads), Pace: 2 * stepMillis}, nil
}

// Deal implements games.Game.
func (Game) Deal(setup games.Setup) games.State {
	var chosen settings
	_ = setup.Options.Decode(&chosen) // Choices and numbers always decode.
	return newFlight(setup, chosen)
}

// Blank implements games.Game.
func (Game) Blank(int) games.State { return &flight{} }
