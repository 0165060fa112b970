package format

import (
	"cmp"
	"slices"

	"example.com/recess/games"
)

// swiss pairs players on equal points who haven't met.
type swiss struct{}

func (swiss) Name() string                  { return "swiss" }
func (swiss) Fits(traits games.Traits) bool { return contested(traits, 2) }
func (swiss) MinField() int                 { return 2 }
func (swiss) Continuous() bool              { return false }
func (swiss) SharedDeal() bool              { return false }

func (swiss) Standings(rounds []Round, players []Player) []Standing {
	book := tally(rounds, players, func(number int, pay func(Player, Points)) {
		for bout, seat := range finished(rounds[number]) {
			pay(bout.Players[seat], point.share(bout.halves(seat), 2))
		}
		for _, player := range rounds[number].Byes {
			pay(player, point)
		}
	})
	for bout, seat := range finished(rounds...) {
		own, rival := &book[bout.Players[seat]], book[bout.Players[1-seat]].Points
		own.Buchholz += rival
		own.SonnebornBerger += rival.share(bout.halves(seat), 2)
	}
	return book.rank(players)
}

// Pair allows a second meeting only when no pairing can do without one, and so on for a third.
func (s swiss) Pair(rounds []Round, field Field) Pairing {
	past := recall(rounds, field.Players)
	standings := seeded(s, rounds, field)
	// Up to half as many rounds as players, a pairing without a rematch always remains (Dirac's
	// theorem). Beyond that, a free choice now can leave none for later.
	scheduled := 2*field.Rounds > len(field.Players)
	for limit := 1; ; limit++ {
		if scheduled {
			if pairing, ok := past.roundRobin(standings, limit); ok {
				return pairing
			}
		}
		if pairing, ok := past.pairByStanding(standings, limit); ok {
			return pairing
		}
	}
}

// A history is what Swiss pairing must know of the rounds that count, by player's number.
type history struct {
	opponents [][]Player
	byes      []int
}

func recall(rounds []Round, players []Player) history {
	size := highest(rounds, players) + 1
	past := history{opponents: make([][]Player, size), byes: make([]int, size)}
	for bout, seat := range finished(rounds...) {
		player := bout.Players[seat]
		past.opponents[player] = append(past.opponents[player], bout.Players[1-seat])
	}
	for _, round := range rounds {
		if round.Void {
			continue
		}
		for _, player := range round.Byes {
			past.byes[player]++
		}
	}
	return past
}

func (h history) meetings(a, b Player) int {
	count := 0
	for _, opponent := range h.opponents[a] {
		if opponent == b {
			count++
		}
	}
	return count
}

// byeQueue lists those with the fewest byes, the lowest ranked first. Whoever has missed rounds goes
// to the back, or staying away would be a way to sink to the bottom and be given a point.
func (h history) byeQueue(players []Player) []Player {
	queue := slices.Clone(players)
	slices.Reverse(queue)
	slices.SortStableFunc(queue, func(a, b Player) int {
		return cmp.Or(h.byes[a]-h.byes[b], len(h.opponents[b])-len(h.opponents[a]))
	})
	fewest := h.byes[queue[0]]
	return slices.DeleteFunc(queue, func(player Player) bool { return h.byes[player] > fewest })
}

// pairByStanding pairs neighbours in the standings who have met fewer than limit times.
func (h history) pairByStanding(standings []Standing, limit int) (Pairing, bool) {
	players := playersOf(standings)
	if len(players)%2 == 0 {
		tables, ok := h.pairAll(players, limit)
		return Pairing{Tables: tables}, ok
	}
	for _, bye := range h.byeQueue(players) {
		rest := slices.DeleteFunc(slices.Clone(players), func(player Player) bool { return player == bye })
		if tables, ok := h.pairAll(rest, limit); ok {
			return Pairing{Tables: tables, Byes: []Player{bye}}, true
		}
	}
	return Pairing{}, false
}

func (h history) pairAll(players []Player, limit int) ([][]Player, bool) {
	pairs := newMatching(players)
	for tolerated := range limit {
		pairs.extend(func(a, b Player) bool { return h.meetings(a, b) <= tolerated })
	}
	tables, unpaired := pairs.tables()
	return tables, len(unpaired) == 0
}
