package rockets

import (
	"slices"

	"example.com/recess/games"
)

// A view is the moment of the latest change, from which a browser flies on by itself.
type view struct {
	space
	Pellets []vector `json:"pellets"`
	// Steers counts each seat's moves, so that a browser knows which of its own the view includes.
	Steers    []int        `json:"steers"`
	SteeredAt []int        `json:"steeredAt"`
	StartedAt games.Millis `json:"startedAt"`
	Due       int          `json:"due"`
	Last      int          `json:"last"`
}

func (f *flight) View() any {
	v := view{space: f.Space, Pellets: slices.Clone(f.Pellets), StartedAt: f.StartedAt, Due: f.Due, Last: f.Last}
	v.Ships = slices.Clone(v.Ships)
	for _, p := range f.Pilots {
		v.Steers, v.SteeredAt = append(v.Steers, p.Steers), append(v.SteeredAt, p.SteeredAt)
	}
	return v
}

func (f *flight) Private(int) any { return nil }
