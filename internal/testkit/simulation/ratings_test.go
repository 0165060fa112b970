package simulation

import (
	"encoding/json"
	"math"
	"slices"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/witness"
	"example.com/recess/players"
	"example.com/recess/players/glicko"
)

// A download is a profile with all its games, newest first.
type download struct {
	Player  string
	Ratings []players.Rating
	Games   []players.Game
}

func (w *world) readProfiles() (all []download) {
	for i, p := range w.profiles {
		got, err := get[download](w.t.Context(), w.from(i), "/players/"+p.Player+"/download", p.Key)
		w.must(err)
		all = append(all, got)
	}
	return all
}

// A sitting is a finished table that a player sat at, as its log has it.
type sitting struct {
	*audit
	replay
	seat int
}

type tableID struct{ watchID, table string }

// checkProfile sees that a profile has each of its player's games once, and the ratings that come of them.
// The logs don't say in which order games were counted, so it takes that from the profile.
func (w *world) checkProfile(p download, audits []*audit) {
	owed := sittingsOf(p.Player, audits)
	type kind struct{ game, mode string }
	recounts, doubtful := map[kind]glicko.Rating{}, map[kind]bool{}
	counted := map[tableID]bool{}
	for _, game := range slices.Backward(p.Games) {
		id, k := tableID{game.WatchID, game.Table}, kind{game.Game, game.Mode}
		s, found := owed[id]
		delete(owed, id)
		room := w.rooms[slices.IndexFunc(w.rooms, func(r *room) bool { return r.WatchID == game.WatchID })]
		lost := len(w.store.Lost(room.Code)) > 0 // It may have been counted from a history that is gone.
		doubtful[k] = doubtful[k] || lost
		switch {
		case counted[id] || !found && !lost:
			w.report("miscounted", "%v: table %s is in a profile once too often", room, game.Table)
		case found && s.rated():
			before, known := recounts[k]
			if !known {
				before = glicko.Newcomer
			}
			recounts[k] = before.After(glicko.AtTable(s.seat, s.ratingsAtDeal(), s.end.Result.Ranks))
		}
		counted[id] = true
	}
	for id, s := range owed {
		switch {
		case s.end.Result.Reason == "abandoned" || !s.whole:
		case s.mayBeLostFrom(p.Player):
			w.total.add("games missing from profiles after a loss", 1)
		default:
			s.report("uncounted", "table %s isn't in the profile of seat %d", id.table, s.seat)
		}
	}
	w.total.add("games in profiles", len(p.Games))
	for _, got := range p.Ratings {
		k := kind{got.Game, got.Mode}
		if want := recounts[k]; math.Abs(got.Rating-want.Value)+math.Abs(got.Deviation-want.Deviation) < 1e-6 {
			w.total.add("ratings recounted", 1)
		} else if doubtful[k] {
			w.total.add("ratings changed by a loss", 1)
		} else {
			w.report("miscounted", "a profile has %+v, but the logs give %+v", got, want)
		}
		delete(recounts, k)
	}
	for k, want := range recounts {
		if !doubtful[k] {
			w.report("miscounted", "a profile has no rating in %v, but the logs give %+v", k, want)
		}
	}
}

func sittingsOf(player string, audits []*audit) map[tableID]sitting {
	found := map[tableID]sitting{}
	for _, a := range audits {
		at := slices.IndexFunc(a.visitors, func(v *visitor) bool { return v.player == player })
		if at < 0 {
			continue
		}
		// After a loss, their id may not be the one that they were first told.
		messages, err := get[[]struct{ You string }](a.t.Context(), a.api, "/rooms/"+a.Code, a.visitors[at].token)
		if err != nil && len(a.lost) > 0 {
			continue
		}
		a.must(err)
		for table, r := range a.replays {
			if seat := slices.Index(r.end.Players, messages[0].You); seat >= 0 {
				found[tableID{a.WatchID, table}] = sitting{a, r, seat}
			}
		}
	}
	return found
}

// mayBeLostFrom reports whether a loss explains a table's absence from a profile: one of the room's entries or
// its reminder, or of the profile's own write, which then the log says was made.
func (s sitting) mayBeLostFrom(player string) bool {
	counted := slices.ContainsFunc(s.log, func(e witness.Entry) bool { return e.Type == "counted" && e.Table == s.end.ID })
	return len(s.lost) > 0 || s.lostRecordOf(s.Code) || counted && s.lostRecordOf(player)
}

func (s sitting) rated() bool { return s.end.Rated && counts(s.end.Result, len(s.end.Players)) }

// counts reports whether a rated table's end leaves it rated.
func counts(result *client.Result, seats int) bool {
	return result.Reason != "abandoned" && len(result.Forfeits) < seats
}

// ratingsAtDeal returns the first that any hub logged for the table.
func (s sitting) ratingsAtDeal() []glicko.Rating {
	for i, stored := range s.stored {
		var entry struct {
			Table   string
			Ratings []glicko.Rating
		}
		if s.log[i].Type == "ratings" && json.Unmarshal(stored.Data, &entry) == nil && entry.Table == s.end.ID {
			return entry.Ratings
		}
	}
	return slices.Repeat([]glicko.Rating{glicko.Newcomer}, len(s.end.Players))
}
