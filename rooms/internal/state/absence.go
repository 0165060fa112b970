package state

import (
	"slices"

	"example.com/recess/games"
)

// notePresence tells a member's tables that they have come or gone. Someone who is merely away has a
// grace in which the game doesn't hear of it, so that a brief absence costs nothing in any game.
// Someone who plays alone keeps nobody waiting, and is waited for until the table is abandoned.
func (ts *Tables) notePresence(member *Member, grace games.Millis) {
	if member.Status != In {
		ts.stopPractice(member)
	}
	for _, id := range [...]string{member.Table, member.Practice} {
		table := ts.byID[id]
		if table == nil {
			continue
		}
		switch seat := table.SeatOf(member.ID); {
		case member.away() && (table.Alone || table.Seats[seat].Gone):
		case member.away() && grace > 0:
			ts.play(table, func() { table.Seats[seat].GraceEnds = ts.Clock + grace })
		default:
			ts.setGone(table, seat, !member.present())
		}
		if ts.Casual() && member.Status != In && ts.deserted(table) {
			ts.stop(table, reasonAbandoned)
		}
	}
	ts.noteAttendance(ts.ShownTo(member.ID))
}

// setGone is the one place where a game hears that it must go on without a player, or has them back.
func (ts *Tables) setGone(table *Table, i int, gone bool) {
	seat := &table.Seats[i]
	if seat.Gone == gone && seat.GraceEnds == 0 {
		return
	}
	ts.play(table, func() {
		if seat.GraceEnds = 0; seat.Gone != gone {
			seat.Gone = gone
			table.game.SetAway(i, gone, ts.Clock)
		}
	})
}

// endGraces has the game go on without those whose grace has run out, and reports whether there were any.
func (ts *Tables) endGraces(table *Table) (ended bool) {
	for i, seat := range table.Seats {
		if seat.GraceEnds != 0 && seat.GraceEnds <= ts.Clock {
			ts.setGone(table, i, true)
			ended = true
		}
	}
	return ended
}

// noteAttendance starts or stops the count toward abandoning a table, after someone has come or gone.
func (ts *Tables) noteAttendance(table *Table) {
	if table == nil || table.IsBout || ts.rulesV1() {
		return
	}
	if attended := ts.attended(table); attended != table.Attended {
		ts.play(table, func() { table.Attended, table.ActiveAt = attended, ts.Clock })
	}
}

// attended reports whether anyone is in a casual room, or at their practice table.
func (ts *Tables) attended(table *Table) bool {
	if table.Practice {
		return ts.members.Get(table.Seats[0].Member).present()
	}
	// Without a host, nobody could end a game that only onlookers were keeping alive.
	hosted := !ts.hosting.vacant()
	return hosted && ts.hosting.presentUnseated() || slices.ContainsFunc(ts.members.All, func(m *Member) bool {
		return m.presentPerson() && (hosted || table.SeatOf(m.ID) != games.NoSeat)
	})
}

// deserted reports whether people were dealt into a table and all of them have gone for good.
func (ts *Tables) deserted(table *Table) bool {
	return table.people() > 0 && !slices.ContainsFunc(table.Seats, func(seat Seat) bool {
		member := ts.members.Get(seat.Member)
		return seat.Bot == 0 && (member.Status == In || member.Status == Missing)
	})
}

// forfeitGone puts last whoever isn't there as a game ends, however they went. Until then they can
// come back, so undoing a removal or moving to another device costs nothing.
func (ts *Tables) forfeitGone(table *Table) {
	if !ts.canForfeit(table) {
		return
	}
	var gone []int
	for i, seat := range table.Seats {
		// Someone who is away from a game against bots alone has kept nobody waiting.
		if member := ts.members.Get(seat.Member); member != nil && (member.Status != In || member.Away && !table.Alone) {
			gone = append(gone, i)
		}
	}
	if gone != nil {
		table.AsPlayed = new(table.Result.Result)
		table.setForfeits(gone)
	}
}

// staleForfeit is how long after a game's end a hub's word can still forfeit it. One that is slower has been frozen or
// cut off. It may have missed the player's move to another hub, and they may have seen the end and gone by now.
const staleForfeit = 2 * games.Second

// forfeitLate is for someone who had already gone when their game ended, but wasn't yet known to be away.
// It returns their table if that changed its result.
func (ts *Tables) forfeitLate(member *Member, id string, grace games.Millis) *Table {
	table := ts.byID[id]
	if table == nil || member.Table != id || !member.away() || !ts.AbsenceForfeits(table) {
		return nil
	}
	seat := table.SeatOf(member.ID)
	if slices.Contains(table.Result.Forfeits, seat) || ts.Clock > table.DealtAt+table.Result.Millis+staleForfeit {
		return nil
	}
	if table.AsPlayed == nil {
		table.AsPlayed = new(table.Result.Result)
	}
	table.Seats[seat].GraceEnds = ts.Clock + grace
	return ts.changeForfeits(table, slices.Sorted(slices.Values(append(table.Result.Forfeits, seat))))
}

// AbsenceForfeits reports whether a table has ended, and anyone who was away by then has forfeited it.
func (ts *Tables) AbsenceForfeits(table *Table) bool {
	return !table.Live() && ts.canForfeit(table) && !table.Alone && !table.Settled
}

func (ts *Tables) canForfeit(table *Table) bool {
	return !ts.rulesV1() && len(table.Seats) > 1 && !table.Traits.Unscored
}

// cancelForfeit is for someone whose game ended during an absence that proved brief.
// It returns their table if that changed its result.
func (ts *Tables) cancelForfeit(member *Member) *Table {
	table := ts.byID[member.Table]
	if table == nil || table.AsPlayed == nil {
		return nil
	}
	seat := table.SeatOf(member.ID)
	at := slices.Index(table.Result.Forfeits, seat)
	if at < 0 || table.Seats[seat].GraceEnds <= ts.Clock {
		return nil
	}
	return ts.changeForfeits(table, slices.Delete(table.Result.Forfeits, at, at+1))
}

func (ts *Tables) changeForfeits(table *Table, gone []int) *Table {
	ts.countWins(table, -1)
	table.setForfeits(gone)
	ts.countWins(table, 1)
	ts.touch(table)
	ts.standingsChanged()
	return table
}
