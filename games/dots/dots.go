// Package dots is Dots: one dot jumps about, and the first click inside it scores.
//
// It is the smallest game, and the example that docs/adding-a-game.md follows.
package dots

import "example.com/recess/games"

// Game is Dots.
type Game struct{}

// Info implements games.Game.
func (Game) Info() games.Info {
	return games.Info{
		ID:      "dots",
		Title:   "Dots",
		Summary: "The dot jumps twice a second. Catch it first.",
		Version: 1,
		Options: []games.Option{
			{Name: "seconds", Label: "Seconds", Kind: games.KindNumber, Default: 30, Min: 1, Max: 300},
			{Name: "radius", Label: "Dot", Kind: games.KindChoice, Default: 100, Choices: []games.Choice{
				{Value: 150, Label: "Large"}, {Value: 100, Label: "Medium"}, {Value: 60, Label: "Small"},
			}},
		},
	}
}

// Traits implements games.Game.
func (Game) Traits(games.Options) (games.Traits, error) {
	return games.Traits{MinPlayers: 1, MaxPlayers: 40, Races: true}, nil
}

// Deal implements games.Game.
func (Game) Deal(setup games.Setup) games.State {
	var options struct{ Seconds, Radius int }
	_ = setup.Options.Decode(&options) // The room has checked them against Info.
	s := &state{
		Rand:      setup.Rand,
		Radius:    options.Radius,
		StartedAt: setup.Now,
		EndsAt:    setup.Now + games.Millis(options.Seconds)*games.Second,
		Players:   make([]player, setup.Players),
	}
	s.jump(setup.Now)
	return s
}

// Blank implements games.Game.
func (Game) Blank(int) games.State { return &state{} }
