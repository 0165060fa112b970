package set

import (
	"slices"

	"example.com/recess/games"
)

func classic() mode {
	return mode{
		id: "classic", label: "Classic", help: "All 81 cards, twelve at a time.",
		boardSize: 12, claimSize: 3, most: 27, effort: 1,
		pack:   shuffledPack,
		flaws:  func(c []card) features { return unlike(third(c[0], c[1]), c[2]) },
		forbid: func(position, []card) error { return nil },
	}
}

func shuffledPack(r *games.Rand) []card {
	pack := fullPack()
	games.Shuffle(r, pack)
	return pack
}

func junior() mode {
	m := classic()
	m.id, m.label, m.help = "junior", "Junior", "Only the 27 solid cards, nine at a time."
	m.boardSize, m.most = 9, 9
	m.pack = func(r *games.Rand) []card {
		return slices.DeleteFunc(shuffledPack(r), func(c card) bool { return c[shading] != solid })
	}
	return m
}

func chain() mode {
	m := classic()
	m.id, m.label, m.help = "chain", "Chain", "Each set uses one card of the set before it."
	m.chained, m.most = true, 40
	m.forbid = func(p position, cards []card) error {
		if len(p.Chain) > 0 && shared(cards, p.Chain) != 1 {
			return games.Refuse("broken_chain", "Use one card of the last set and two from the board.")
		}
		return nil
	}
	return m
}

func ultra() mode {
	m := classic()
	m.id, m.label, m.help = "ultra", "Ultra", "Find two pairs that the same fifth card would complete."
	m.claimSize, m.most, m.effort = 4, 20, 3
	// Four cards pair off in three ways, and the nearest miss is the one that the player meant.
	m.flaws = func(c []card) features {
		return slices.MinFunc([]features{
			unlike(third(c[0], c[1]), third(c[2], c[3])),
			unlike(third(c[0], c[2]), third(c[1], c[3])),
			unlike(third(c[0], c[3]), third(c[1], c[2])),
		}, func(a, b features) int { return a.count() - b.count() })
	}
	return m
}

func puzzle() mode {
	m := classic()
	m.id, m.label, m.help = "puzzle", "Puzzle", "Twelve cards that stay, and hold exactly six sets."
	m.fixed, m.most = true, 6
	m.pack = func(r *games.Rand) []card {
		for { // About one deal in 40 will do.
			board := shuffledPack(r)[:m.boardSize]
			if len(slices.Collect(m.sets(position{Board: board}))) == m.most {
				return board
			}
		}
	}
	m.forbid = func(p position, cards []card) error {
		if slices.ContainsFunc(p.Found, func(f find) bool { return shared(cards, f.Cards) == len(cards) }) {
			return games.Refuse("already_found", "That set has been found already.")
		}
		return nil
	}
	return m
}
