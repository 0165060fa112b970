package format

import (
	"slices"

	"example.com/recess/games"
)

// All returns the formats, in the order in which to offer them.
func All() []Format {
	return []Format{ladder{}, sameDeal{}, swiss{}, arena{}}
}

// Named finds a format by its Name.
func Named(name string) (Format, bool) {
	for _, format := range All() {
		if format.Name() == name {
			return format, true
		}
	}
	return nil, false
}

// point is one whole point.
const point Points = 100

// Float is for display only. Rules never use it.
func (p Points) Float() float64 { return float64(p) / float64(point) }

// share is part/whole of the points, to the nearest hundredth.
func (p Points) share(part, whole int) Points {
	return (2*p*Points(part) + Points(whole)) / Points(2*whole)
}

// contested reports whether a game has winners and losers at every table size from two to most.
func contested(traits games.Traits, most int) bool {
	return !traits.Unscored && !traits.Cooperative && traits.MinPlayers <= 2 && traits.MaxPlayers >= most
}

func (b Bout) over() bool { return b.Ranks != nil }

// halves counts two for each tablemate whom a seat beat, and one for each tie.
func (b Bout) halves(seat int) int {
	count := 0
	for rival, rank := range b.Ranks {
		switch {
		case rank > b.Ranks[seat]:
			count += 2
		case rank == b.Ranks[seat] && rival != seat:
			count++
		}
	}
	return count
}

// seeded orders the field by standing, and equals by lot.
func seeded(format Format, rounds []Round, field Field) []Standing {
	players := slices.Clone(field.Players)
	games.Shuffle(field.Rand, players)
	return format.Standings(rounds, players)
}

func playersOf(standings []Standing) []Player {
	players := make([]Player, len(standings))
	for i, standing := range standings {
		players[i] = standing.Player
	}
	return players
}
