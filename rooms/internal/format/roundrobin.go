package format

import (
	"cmp"
	"slices"
)

// roundRobin picks, from the rounds of a fixed all-play-all schedule, the one that pairs the closest
// points among those in which every pair has met fewer than limit times and the bye is fair.
// There may be none if the field has changed.
func (h history) roundRobin(standings []Standing, limit int) (Pairing, bool) {
	players := playersOf(standings)
	if len(players) < 2 {
		return Pairing{}, false
	}
	// circle has places in the standings, ordered by player so that the schedule never changes.
	circle := make([]int, len(players))
	for place := range circle {
		circle[place] = place
	}
	slices.SortFunc(circle, func(a, b int) int { return cmp.Compare(players[a], players[b]) })
	queue := h.byeQueue(players)
	attendance := len(h.opponents[queue[0]])

	var best Pairing
	var leastGap Points
	// Turns are tried from the bottom of the standings up, so that among equals the bye goes low.
	for _, pivot := range slices.Backward(players) {
		turn := slices.IndexFunc(circle, func(place int) bool { return players[place] == pivot })
		pairs := &matching{players: players, mate: schedule(circle, turn)}
		if pairs.any(func(a, b Player) bool { return h.meetings(a, b) >= limit }) {
			continue
		}
		gap := pointsGap(standings, pairs.mate)
		if best.Tables != nil && gap >= leastGap {
			continue
		}
		tables, byes := pairs.tables()
		if len(byes) == 0 || slices.Contains(queue, byes[0]) && len(h.opponents[byes[0]]) >= attendance {
			best, leastGap = Pairing{Tables: tables, Byes: byes}, gap
		}
	}
	return best, best.Tables != nil
}

// schedule is one turn of the circle method, and returns each place's mate. In an even field the last
// of the circle stands outside it, and plays whoever would have had the bye.
func schedule(circle []int, turn int) []int {
	mate := slices.Repeat([]int{nobody}, len(circle))
	ring := len(circle) - 1 + len(circle)%2
	for i := range ring {
		if opposite := (2*turn + ring - i) % ring; opposite != i {
			mate[circle[i]] = circle[opposite]
		} else if ring < len(circle) {
			mate[circle[i]], mate[circle[ring]] = circle[ring], circle[i]
		}
	}
	return mate
}

// pointsGap sums the squares of the pairs' differences, a bye counting as a game against the last.
func pointsGap(standings []Standing, mate []int) Points {
	var sum Points
	for place, other := range mate {
		if other == nobody {
			other = len(standings) - 1
		}
		if other > place {
			gap := standings[place].Points - standings[other].Points
			sum += gap * gap
		}
	}
	return sum
}
