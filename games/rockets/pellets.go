package rockets

import "slices"

const (
	pelletReach = shipRadius + pelletRadius
	// A new pellet keeps this far from the edges and, if a few tries allow, from ships and other pellets.
	pelletMargin = 6000
	pelletSpace  = 12_000
	placingTries = 8
)

// nearest returns the square of the distance from a point to the nearest ship.
func (s *space) nearest(point vector) int64 {
	least := arena.dot(arena)
	for i := range s.Ships {
		least = min(least, s.distanceSquared(s.Ships[i].At, point))
	}
	return least
}

func (s *space) touches(pellet vector) bool { return s.nearest(pellet) <= pelletReach*pelletReach }

// collect gives each touched pellet to the nearest ship, or to all that are equally near, and replaces it.
func (f *flight) collect() {
	for i, pellet := range f.Pellets {
		if !f.Space.touches(pellet) {
			continue
		}
		least := f.Space.nearest(pellet)
		for seat, p := range f.Space.Ships {
			if f.Space.distanceSquared(p.At, pellet) == least {
				f.Pilots[seat].Score++
				f.Pilots[seat].ScoredAt = f.Space.Step
			}
		}
		f.Pellets[i] = f.placePellet()
	}
}

// placePellet always draws as many numbers, so that tables on the same deal are offered the same places.
func (f *flight) placePellet() vector {
	var places [placingTries]vector
	for try := range places {
		for axis, size := range arena {
			places[try][axis] = pelletMargin + int64(f.Rand.IntN(int(size)-2*pelletMargin))
		}
	}
	return places[max(0, slices.IndexFunc(places[:], f.isClear))]
}

func (f *flight) isClear(place vector) bool {
	const enough = pelletSpace * pelletSpace
	return f.Space.nearest(place) > enough &&
		!slices.ContainsFunc(f.Pellets, func(pellet vector) bool { return f.Space.distanceSquared(pellet, place) <= enough })
}
