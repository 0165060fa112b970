package format

import (
	"slices"

	"example.com/recess/games"
)

// patience is how long two who have just played each other wait for someone else to come free.
const patience = 8 * games.Second

// arena pairs players again as soon as they are free, until the clock ends.
type arena struct{}

func (arena) Name() string                  { return "arena" }
func (arena) Fits(traits games.Traits) bool { return contested(traits, 2) }
func (arena) MinField() int                 { return 2 }
func (arena) Continuous() bool              { return true }
func (arena) SharedDeal() bool              { return false }

func (arena) Standings(rounds []Round, players []Player) []Standing {
	return tally(rounds, players, func(number int, pay func(Player, Points)) {
		for bout, seat := range finished(rounds[number]) {
			pay(bout.Players[seat], point*Points(bout.halves(seat)))
		}
	}).rank(players)
}

func (a arena) Pair(rounds []Round, field Field) Pairing {
	if len(field.Players) < 2 {
		return Pairing{}
	}
	players := playersOf(seeded(a, rounds, field))
	if len(players)%2 == 1 {
		// The last in line is the one left over, so that is whoever has waited least.
		freshest := 0
		for place, player := range players {
			if field.waited(player) <= field.waited(players[freshest]) {
				freshest = place
			}
		}
		players = slices.Concat(players[:freshest], players[freshest+1:], players[freshest:freshest+1])
	}
	latest, othersPlaying := latestBouts(rounds)
	pairs := newMatching(players)
	pairs.extend(func(a, b Player) bool { return latest[a] == 0 || latest[a] != latest[b] })
	tables, left := pairs.tables()
	if len(left) < 2 {
		return Pairing{Tables: tables}
	}
	if waited := max(field.waited(left[0]), field.waited(left[1])); othersPlaying && waited < patience {
		return Pairing{Tables: tables, Retry: patience - waited}
	}
	return Pairing{Tables: append(tables, left)}
}

func (f Field) waited(player Player) games.Millis {
	if at, found := slices.BinarySearch(f.Players, player); found && at < len(f.Waited) {
		return f.Waited[at]
	}
	return 0
}

// latestBouts numbers, from 1, each player's latest bout of the round in play.
func latestBouts(rounds []Round) (latest map[Player]int, anyInPlay bool) {
	if len(rounds) == 0 {
		return nil, false
	}
	latest = map[Player]int{}
	for i, bout := range rounds[len(rounds)-1].Bouts {
		anyInPlay = anyInPlay || !bout.over()
		for _, player := range bout.Players {
			latest[player] = i + 1
		}
	}
	return latest, anyInPlay
}
