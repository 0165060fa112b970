package state

import (
	"cmp"
	"slices"

	"example.com/recess/games"
)

func (r *Room) start(e *Entry) (func(), error) {
	if e.Round != 0 && e.Round != r.Round+1 {
		return nil, games.Refuse("stale_round", "Round %d can't be started: the next is round %d.", e.Round, r.Round+1)
	}
	pick := r.PickFor(r.Round + 1)
	if e.Pick != nil {
		pick = *e.Pick
	}
	if r.Casual() {
		return r.startGame(pick)
	}
	return r.startRound(pick)
}

// startGame starts a casual room's next game, in place of any that is in play.
func (r *Room) startGame(pick Pick) (func(), error) {
	game, traits := r.catalog.Game(pick.Game), r.catalog.traits(pick)
	if err := r.catalog.checkPublic(r.Settings.Public, pick); err != nil {
		return nil, err
	}
	bots := HasBots(game, traits)
	players := r.membersWhere(func(m *Member) bool { return m.Status == In && (m.Bot == 0 || bots) })
	if len(players) < traits.MinPlayers {
		return nil, games.Refuse("too_few_players", "%s needs %d or more players. Invite a friend or add a bot.",
			game.Info().Title, traits.MinPlayers)
	}
	return func() {
		for _, table := range r.Tables {
			r.stop(table, reasonAbandoned)
		}
		r.dropTables(func(*Table) bool { return true })
		r.Round++
		r.Settings.Pick, r.Current, r.Ends = pick, pick, games.Never
		r.setPhase(Playing)
		r.seat(r.takeTurns(players, traits.MaxPlayers), 0)
	}, nil
}

// takeTurns chooses who plays when a change of game has left more members than seats:
// people who are here come first, and those who sit out differ from game to game.
func (r *Room) takeTurns(members []*Member, seats int) []*Member {
	if len(members) <= seats {
		return members
	}
	first := r.Round % len(members)
	queue := slices.Concat(members[first:], members[:first])
	claim := func(m *Member) int {
		if m.Away {
			return 4
		}
		return m.Bot
	}
	slices.SortStableFunc(queue, func(a, b *Member) int { return cmp.Compare(claim(a), claim(b)) })
	return slices.SortedFunc(slices.Values(queue[:seats]), func(a, b *Member) int { return cmp.Compare(a.ID, b.ID) })
}

func (r *Room) finish(*Entry) (func(), error) {
	if !r.inPlay() && r.Phase != Between {
		return nil, wrongPhase("There is nothing to finish.")
	}
	return func() {
		r.closeRound(reasonStopped)
		r.setPhase(Over)
	}, nil
}
