package format

import "example.com/recess/games"

const forBestScore = 100 * point

// sameDeal seats everyone alone at the same deal, so that neither luck nor the network decides.
type sameDeal struct{}

func (sameDeal) Name() string                  { return "same-deal" }
func (sameDeal) Fits(traits games.Traits) bool { return !traits.Unscored && traits.MinPlayers <= 1 }
func (sameDeal) MinField() int                 { return 1 }
func (sameDeal) Continuous() bool              { return false }
func (sameDeal) SharedDeal() bool              { return true }

func (sameDeal) Pair(_ []Round, field Field) Pairing {
	var pairing Pairing
	for _, player := range field.Players {
		pairing.Tables = append(pairing.Tables, []Player{player})
	}
	return pairing
}

func (sameDeal) Standings(rounds []Round, players []Player) []Standing {
	book := tally(rounds, players, func(number int, pay func(Player, Points)) {
		best := 1
		for bout, seat := range finished(rounds[number]) {
			best = max(best, bout.Scores[seat])
		}
		for bout, seat := range finished(rounds[number]) {
			pay(bout.Players[seat], forBestScore.share(max(bout.Scores[seat], 0), best))
		}
	})
	for bout, seat := range finished(rounds...) {
		book[bout.Players[seat]].Took += bout.Took[seat]
	}
	return book.rank(players)
}
