package format

import (
	"slices"

	"example.com/recess/games"
)

const (
	usualTable   = 4
	largestTable = 5
	forWinning   = 60 * point
	forHeight    = 40 * point
)

// ladder regroups tables of three to five by standing, so that like plays like.
type ladder struct{}

func (ladder) Name() string                  { return "ladder" }
func (ladder) Fits(traits games.Traits) bool { return contested(traits, largestTable) }
func (ladder) MinField() int                 { return 2 }
func (ladder) Continuous() bool              { return false }
func (ladder) SharedDeal() bool              { return false }

func (l ladder) Pair(rounds []Round, field Field) Pairing {
	waiting := playersOf(seeded(l, rounds, field))
	if len(waiting) < l.MinField() {
		return Pairing{Byes: waiting}
	}
	var pairing Pairing
	for left := (len(waiting) + usualTable/2) / usualTable; left > 0; left-- {
		size := (len(waiting) + left - 1) / left
		pairing.Tables = append(pairing.Tables, waiting[:size:size])
		waiting = waiting[size:]
	}
	return pairing
}

func (ladder) Standings(rounds []Round, players []Player) []Standing {
	// Until a round has counted, the tables are drawn by lot and their height means nothing.
	first := slices.IndexFunc(rounds, func(round Round) bool { return !round.Void })
	return tally(rounds, players, func(number int, pay func(Player, Points)) {
		bouts := rounds[number].Bouts
		for place, bout := range bouts {
			height := forHeight / 2
			if lowest := len(bouts) - 1; number > first && lowest > 0 {
				height = forHeight.share(lowest-place, lowest)
			}
			for seat := range bout.Ranks {
				pay(bout.Players[seat], height+forWinning.share(bout.halves(seat), 2*(len(bout.Players)-1)))
			}
		}
	}).rank(players)
}
