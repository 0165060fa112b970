package format

import "slices"

// A Bracket is a knockout that has begun. It holds no results of its own: they are read from the
// rounds, since a forfeit can change one after its game has ended.
type Bracket struct {
	// Seeds are the players, the top seed first.
	Seeds []Player `json:"seeds"`
	// After is how many rounds were played before it, if it is the final of another format.
	After int `json:"after,omitempty"`
	// Stages are those that have started, each half the size of the last. A stage takes one round,
	// unless the host ends that with matches still open.
	Stages [][]Match `json:"stages"`
}

// Current returns the matches of the latest stage.
func (b *Bracket) Current() []Match { return b.Stages[len(b.Stages)-1] }

// StagesLeft counts those that haven't started.
func (b *Bracket) StagesLeft() int { return Halvings(len(b.Seeds)) - len(b.Stages) }

// Settled reports whether a round belongs to a stage that a later one has been paired from.
func (b *Bracket) Settled(round int) bool {
	return len(b.Stages) > 1 && round > b.After &&
		slices.ContainsFunc(b.Stages[len(b.Stages)-2], func(m Match) bool { return m.Round >= round })
}

// HigherSeed returns the side of a match that has it.
func (b *Bracket) HigherSeed(m *Match) int {
	return m.SideOf(b.Seeds[slices.IndexFunc(b.Seeds, func(player Player) bool { return m.SideOf(player) >= 0 })])
}

// Score says how a match stands.
func (b *Bracket) Score(m *Match, rounds []Round) Score {
	score := m.count(rounds)
	switch side, ahead := score.Ahead(); {
	case m.Ruling.stands(rounds):
		score.Ruling = *m.Ruling
	case m.IsBye():
		score.Ruling = Ruling{Side: 0, By: ByBye}
	case 2*score.Wins[side] > m.BestOf || ahead && score.Draws >= MostDraws:
		score.Ruling = Ruling{Side: side, By: ByPlay}
	case score.Draws >= MostDraws:
		score.Ruling = Ruling{Side: b.HigherSeed(m), By: BySeed}
	}
	return score
}

// Outcome returns a match's winner and loser, or NoPlayer for both while it is open.
func (b *Bracket) Outcome(m *Match, rounds []Round) (winner, loser Player) {
	if score := b.Score(m, rounds); score.Decided() {
		return m.Players[score.Side], m.Players[1-score.Side]
	}
	return NoPlayer, NoPlayer
}

// StageOver reports whether every match of the latest stage is decided.
func (b *Bracket) StageOver(rounds []Round) bool {
	return !slices.ContainsFunc(b.Current(), func(m Match) bool { return !b.Score(&m, rounds).Decided() })
}

// Next pairs the next stage, with NoPlayer for the winners of open matches. The match for third
// place, if it is wanted and there are two to play it, comes after the final.
func (b *Bracket) Next(rounds []Round, thirdPlace bool) (pairing Pairing) {
	if b.StagesLeft() == 0 {
		return pairing
	}
	for feeders := range slices.Chunk(b.Current(), 2) {
		upper, upperLoser := b.Outcome(&feeders[0], rounds)
		lower, lowerLoser := b.Outcome(&feeders[1], rounds)
		pairing.Tables = append(pairing.Tables, []Player{upper, lower})
		if thirdPlace && b.StagesLeft() == 1 && len(b.Seeds) > 3 {
			pairing.Tables = append(pairing.Tables, []Player{upperLoser, lowerLoser})
		}
	}
	return pairing
}

// Matches makes a stage of its pairing, when so many stages are left, that one included.
func Matches(pairing Pairing, left, bestOf int) []Match {
	matches := make([]Match, len(pairing.Tables))
	for i, players := range pairing.Tables {
		matches[i] = Match{Players: [2]Player(players), BestOf: bestOf, Third: left == 1 && i == 1}
	}
	return matches
}

// Tally is a Format's Tally, with how far each player got. A final leaves the points and marks of
// the format before it as they were. Otherwise each match won earns a point.
func (b *Bracket) Tally(before Format, rounds []Round, players []Player) Ledger {
	var book Ledger
	if b.After > 0 {
		book = before.Tally(rounds[:b.After], players)
	} else {
		book = tally(rounds, slices.Concat(players, b.Seeds), func(round *Round, pay payer) { b.pay(rounds, round, pay) })
	}
	for len(book) <= int(slices.Max(b.Seeds)) {
		book = append(book, Standing{Player: Player(len(book))})
	}
	// Reach goes up by three a stage: for those who lost in it, who won third place, and who are still in.
	for stage, matches := range b.Stages {
		for i := range matches {
			match, lost := &matches[i], 3*(stage+1)
			winner, loser := b.Outcome(match, rounds)
			for _, player := range match.Players {
				switch {
				case player == NoPlayer || match.Third && player != winner:
				case match.Third:
					book[player].Reach++
				case player == winner:
					book[player].Reach = lost + 3 + 2
				case player == loser:
					book[player].Reach = lost
				default:
					book[player].Reach = lost + 2
				}
			}
		}
	}
	return book
}

func (b *Bracket) pay(rounds []Round, round *Round, pay payer) {
	for _, matches := range b.Stages {
		for i := range matches {
			match := &matches[i]
			if &rounds[match.Round-1] != round {
				continue
			}
			if winner, loser := b.Outcome(match, rounds); winner != NoPlayer {
				if pay(winner, point); match.attended(rounds, loser) {
					pay(loser, 0)
				}
			}
		}
	}
}
