package games

// Rank builds the result in which ahead, a strict order on seats, says who finished before whom.
// Seats that it doesn't separate share a place, and all in first place win.
func Rank(players int, ahead func(a, b int) bool) *Result {
	result := &Result{Ranks: make([]int, players), Winners: []int{}}
	for seat := range players {
		result.Ranks[seat] = 1
		for rival := range players {
			if ahead(rival, seat) {
				result.Ranks[seat]++
			}
		}
		if result.Ranks[seat] == 1 {
			result.Winners = append(result.Winners, seat)
		}
	}
	return result
}

// RankByScore builds the result in which the higher score is ahead.
func RankByScore(scores []int) *Result {
	return Rank(len(scores), func(a, b int) bool { return scores[a] > scores[b] })
}

// Together builds the result that all players share.
func Together(players int, won bool) *Result {
	result := Rank(players, func(int, int) bool { return false })
	if !won {
		result.Winners = []int{}
	}
	return result
}
