// Package catalog lists the games that the hub serves.
package catalog

import (
	"example.com/recess/games"
	"example.com/recess/games/buggles"
	"example.com/recess/games/dots"
	"example.com/recess/games/jukebox"
	"example.com/recess/games/paint"
	"example.com/recess/games/rockets"
	"example.com/recess/games/set"
	"example.com/recess/games/war"
)

// All returns the games in the order in which the home page shows them.
func All() []games.Game {
	return []games.Game{
		set.Game{},
		war.Game{},
		jukebox.Game{},
		buggles.Game{},
		dots.Game{},
		rockets.Game{},
		paint.Game{},
	}
}
