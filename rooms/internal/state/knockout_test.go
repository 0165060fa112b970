package state_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/recess/games"
	"example.com/recess/internal/testkit/testgame"
	"example.com/recess/rooms/internal/format"
	"example.com/recess/rooms/internal/state"
)

const rest = 4 * games.Second

func membersField(ids ...int) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = fmt.Sprintf(`"m%d"`, id)
	}
	return `"members":[` + strings.Join(names, ",") + `]`
}

// openKnockout seeds the members in the order of their numbers, and starts the first round.
func openKnockout(t *testing.T, settings string, size int) *desk {
	t.Helper()
	d := open(t, `{"format":"knockout","roundSeconds":100`+settings+`}`, size)
	var ids []int
	for id := range size {
		ids = append(ids, id+1)
	}
	d.do(host, "seed", membersField(ids...))
	d.do(host, "start", "")
	return d
}

func (d *desk) win(ids ...state.MemberID) {
	d.t.Helper()
	for _, id := range ids {
		d.add(id, testgame.Goal)
	}
}

func (d *desk) liveTables() (tables []*state.Table) {
	for _, table := range d.Tables.All {
		if table.Live() && !table.Practice {
			tables = append(tables, table)
		}
	}
	return tables
}

func (d *desk) pairs() string {
	var pairs []string
	for _, table := range d.liveTables() {
		pairs = append(pairs, fmt.Sprintf("%d-%d", table.Seats[0].Member, table.Seats[1].Member))
	}
	return strings.Join(pairs, " ")
}

func (d *desk) ranks() (ranks []int) {
	for _, member := range d.Members.All {
		ranks = append(ranks, d.Competition.Standings()[member.ID].Rank)
	}
	return ranks
}

// status puts what a member is told of their match in a few words.
func (d *desk) status(id state.MemberID) string {
	match := d.View(id).Me.Match
	if match.MatchView == nil {
		return match.Status
	}
	return fmt.Sprintf("%s %d-%d %s", match.Status, match.Sides[0].Wins, match.Sides[1].Wins, match.Sides[1].ID)
}

func TestAKnockoutOfTwelveGivesTheTopFourByesAndRanksByHowFarEachGot(t *testing.T) {
	d := openKnockout(t, `,"thirdPlace":true`, 12)
	same(t, d.pairs(), "8-9 5-12 7-10 6-11")
	same(t, []any{d.View(1).Me.Bye, d.View(5).Me.Bye, d.View(1).Rounds}, []any{true, false, 4})
	d.win(9, 5, 7, 6)
	same(t, []string{d.status(1), d.status(8)}, []string{"next 0-0 m9", "out 0-1 m9"})
	d.do(host, "start", "")
	same(t, d.pairs(), "1-9 4-5 2-7 3-6")
	d.do(8, "practice", "")
	d.win(9, 4, 2, 3)
	d.do(host, "start", "")
	d.win(9, 3)
	d.do(host, "start", "")
	same(t, d.pairs(), "9-3 4-2")
	d.win(9)
	same(t, d.Rounds.Phase, state.Playing)
	d.win(4)
	same(t, []any{d.Rounds.Phase, d.View(state.Spectator).Knockout.Champion.ID, d.status(9)}, []any{state.Over, "m9", "champion 1-0 m3"})
	same(t, d.ranks(), []int{5, 4, 2, 3, 5, 5, 5, 9, 1, 9, 9, 9})
}

func TestAMatchGoesOnUntilOneHasWonMostOfItsGames(t *testing.T) {
	d := openKnockout(t, `,"bestOf":3`, 4)
	d.wait(50 * games.Second)
	d.win(1)
	d.wait(rest)
	same(t, []string{d.pairs(), d.status(4)}, []string{"2-3 4-1", "playing 0-1 m1"})
	d.do(host, "addTime", `"seconds":10`)
	same(t, []games.Millis{d.View(2).Deadline, d.View(1).Deadline}, []games.Millis{110 * games.Second, 163 * games.Second})
	d.wait(60 * games.Second) // 2 and 3 run out of time at 0-0, and play again
	same(t, []any{d.pairs(), d.View(2).Me.Match.Draws}, []any{"4-1 3-2", 1})
	d.win(1, 3)
	d.wait(rest)
	d.win(2)
	d.wait(rest)
	same(t, []string{d.pairs(), d.status(1)}, []string{"3-2", "through 2-0 m4"})
	d.win(3)
	same(t, []any{d.Rounds.Phase, d.status(1)}, []any{state.Between, "next 0-0 m3"})
}

func TestEndlessDrawsGoToTheHigherSeed(t *testing.T) {
	d := openKnockout(t, "", 2)
	d.wait(3600 * games.Second)
	same(t, []any{d.Tables.Dealt, d.View(1).Me.Match.By, d.ranks()}, []any{format.MostDraws, format.BySeed, []int{1, 2}})
}

func TestWhoeverDoesNotComeForfeits(t *testing.T) {
	d := openKnockout(t, "", 8)
	d.win(1, 2, 3, 4)
	d.setAway(true, 1, 2)
	d.do(host, "start", "")
	d.wait(59 * games.Second)
	d.setAway(false, 2)
	same(t, []string{d.pairs(), d.status(4)}, []string{"2-3", "playing 0-0 m1"})
	d.wait(games.Second)
	same(t, d.status(4), "through 0-0 m1")
	d.win(2)
	d.do(2, "leave", "")
	d.do(host, "start", "")
	same(t, []any{d.Rounds.Phase, d.View(4).Me.Match.By, d.status(4)}, []any{state.Over, format.ByForfeit, "champion 0-0 m2"})
}

func TestAForfeitThatIsTakenBackReopensTheFinal(t *testing.T) {
	d := openKnockout(t, "", 2)
	d.wait(99 * games.Second)
	d.store(&state.AwayEntry{Members: []state.MemberID{1}, Grace: 30 * games.Second})
	d.wait(games.Second)
	same(t, d.Rounds.Phase, state.Over)
	d.setAway(false, 1)
	same(t, d.Rounds.Phase, state.Between)
	d.do(host, "start", "")
	d.win(1)
	same(t, []any{d.Rounds.Phase, d.ranks()}, []any{state.Over, []int{1, 2}})
}

func TestAHubThatHearsOfAFinalLateCannotForfeitIt(t *testing.T) {
	for late, ranks := range map[games.Millis][]int{2 * games.Second: {2, 1}, 2*games.Second + 1: {1, 2}} {
		d := openKnockout(t, "", 2)
		d.wait(10 * games.Second)
		d.win(1)
		d.wait(late)
		d.store(&state.AwayEntry{Members: []state.MemberID{1}, Grace: grace, Table: "t1"})
		same(t, []any{d.Rounds.Phase, d.ranks()}, []any{state.Over, ranks})
	}
}

func TestTheHostOverrulesUntilTheNextRoundStarts(t *testing.T) {
	d := openKnockout(t, "", 4)
	d.do(host, "overrule", `"member":"m3","reason":"Rival gave up"`)
	same(t, d.pairs(), "1-4")
	d.win(1)
	same(t, d.try(4, "overrule", `"member":"m4"`), "not_host")
	d.do(host, "overrule", `"member":"m4"`)
	same(t, d.status(3), "next 0-0 m4")
	d.do(host, "overrule", `"member":"m4","withdraw":true`)
	d.do(host, "start", "")
	same(t, d.pairs(), "1-3")
	same(t, []string{d.try(host, "overrule", `"member":"m4"`), d.try(host, "void", `"round":1`)}, []string{"wrong_phase", "wrong_phase"})
	d.win(1)
	d.do(host, "overrule", `"member":"m3"`)
	same(t, []any{d.Rounds.Phase, d.ranks()[:3], len(d.Record.Notes)}, []any{state.Over, []int{2, 3, 1}, 4})
}

func TestMatchesThatAreLevelOrVoidWhenARoundEndsArePlayedAgain(t *testing.T) {
	d := openKnockout(t, `,"bestOf":3`, 4)
	d.add(4, 1)
	d.do(host, "endRound", "")
	same(t, []any{d.status(4), d.View(4).Rounds}, []any{"next 0-0 ", 3})
	d.do(host, "start", "")
	same(t, d.pairs(), "3-2")
	d.win(3)
	d.do(host, "void", `"round":2`)
	same(t, []any{d.Rounds.Phase, d.status(3)}, []any{state.Between, "playing 0-0 m2"})
	d.do(host, "finish", "")
	same(t, []any{d.Rounds.Phase, d.View(4).Knockout.Champion == nil}, []any{state.Over, true})
	d.do(host, "configure", `"final":0`)
	same(t, d.Rounds.Phase, state.Between)
}

func TestAVoidRoundUndoesWhatItsEndAndItsForfeitsDecided(t *testing.T) {
	d := openKnockout(t, `,"bestOf":3`, 4)
	d.add(4, 1)
	d.add(3, 1)
	d.do(host, "endRound", "")
	d.do(host, "void", `"round":1`)
	d.do(host, "start", "")
	same(t, d.pairs(), "4-1 3-2")

	d = openKnockout(t, "", 2)
	d.setAway(true, 1, 2)
	d.wait(200 * games.Second)
	same(t, d.Rounds.Phase, state.Over)
	d.do(host, "void", `"round":1`)
	same(t, []any{d.Rounds.Phase, d.View(host).Knockout.Champion == nil}, []any{state.Between, true})
}

func TestAGameThatARulingStoppedIsNoResult(t *testing.T) {
	d := openKnockout(t, "", 2)
	d.add(1, 1)
	d.do(host, "overrule", `"member":"m2"`)
	same(t, []any{d.status(1), d.ranks()}, []any{"out 0-0 m2", []int{2, 1}})
	d.do(host, "overrule", `"member":"m2","withdraw":true`)
	d.do(host, "start", "")
	same(t, d.pairs(), "2-1")
}

func TestAKnockoutsRanksFollowOnlyItsMatchesAndARemovedWinnerIsNoChampion(t *testing.T) {
	d := openKnockout(t, "", 4)
	d.win(1, 2)
	same(t, d.try(host, "correct", `"member":"m4","round":1,"points":1`), "bad_command")
	d.do(host, "start", "")
	d.win(1)
	d.do(host, "remove", `"member":"m1"`)
	same(t, []any{d.View(host).Knockout.Champion == nil, d.ranks()}, []any{true, []int{0, 1, 2, 2}})
	d.do(host, "overrule", `"member":"m2"`)
	same(t, d.View(host).Knockout.Champion.ID, "m2")
}

func TestAKnockoutKeepsThePlaceOfSomeoneAwayWhoCheckedInOrWasSeeded(t *testing.T) {
	d := open(t, `{"format":"knockout"}`, 5)
	d.Members.Get(2).Entry = state.CheckedIn
	d.do(host, "seed", membersField(1))
	d.setAway(true, 1, 2, 3)
	d.do(host, "start", "")
	same(t, slices.Sorted(slices.Values(d.Competition.Bracket.Seeds)), []format.Player{1, 2, 4, 5})
	d.setAway(false, 1, 2)
	same(t, len(d.liveTables()), 2)
}

func TestWithdrawingFromAnEventEndsTheGameAndTheMatch(t *testing.T) {
	d := open(t, `{"format":"knockout","bestOf":3}`, 2)
	d.do(host, "start", "")
	d.add(1, 1)
	d.Members.Get(1).Entry = state.Withdrawn
	d.do(1, "leave", "")
	d.wait(rest)
	same(t, []any{d.Rounds.Phase, d.ranks()}, []any{state.Over, []int{2, 1}})
}

func TestALotGivesByesSoThatClubmatesDoNotMeet(t *testing.T) {
	for club := range 1 << 5 {
		d := open(t, `{"format":"knockout"}`, 5)
		for i, member := range d.Members.All {
			member.Club = fmt.Sprint(club >> i & 1)
		}
		d.do(host, "start", "")
		seats, seeds := d.liveTables()[0].Seats, d.Competition.Bracket.Seeds
		same(t, d.pairs(), fmt.Sprintf("%d-%d", seeds[3], seeds[4]))
		same(t, d.Members.Get(seats[0].Member).Club == d.Members.Get(seats[1].Member).Club, club == 0 || club == 1<<5-1)
	}
}

func TestAFinalChangesRanksButNoMarksAfterAnyFormat(t *testing.T) {
	for _, name := range []string{"swiss", "ladder", "same-deal", "arena"} {
		d := open(t, `{"format":"`+name+`","rounds":1,"final":3,"finalGame":{"game":"count","options":{"pace":1}}}`, 6)
		d.do(host, "start", "")
		d.add(2, 2)
		d.add(5, 1)
		d.do(host, "endRound", "")
		before := d.Competition.Standings()
		same(t, []any{d.Rounds.Phase, d.View(1).Rounds}, []any{state.Between, 3})
		d.do(host, "start", "")
		seeds := d.Competition.Bracket.Seeds
		third := state.MemberID(seeds[2])
		for id, standing := range before {
			if !slices.Contains(seeds, format.Player(id)) {
				same(t, []any{standing.Rank >= before[third].Rank, d.status(id)}, []any{true, "outside"})
			}
		}
		same(t, []any{len(d.liveTables()), d.liveTables()[0].Traits.Pace, d.liveTables()[0].SharedDeal}, []any{1, games.Millis(1), false})
		same(t, []string{d.try(host, "configure", `"rounds":3`), d.try(host, "configure", `"final":4`)}, []string{"bad_option", "bad_option"})
		d.win(third)
		d.wait(10 * games.Second)
		same(t, d.try(host, "correct", `"member":"m1","round":2,"points":1`), "bad_command")
		d.do(host, "start", "")
		d.win(third)
		after := d.Competition.Standings()
		for id := range before {
			same(t, []any{after[id].Points, after[id].Mark}, []any{before[id].Points, before[id].Mark})
		}
		same(t, []any{d.Rounds.Phase, after[third].Rank, after[state.MemberID(seeds[0])].Rank}, []any{state.Over, 1, 2})
	}
}

func TestASwissHasEnoughRoundsToLeaveOneUnbeaten(t *testing.T) {
	for size, rounds := range map[int]int{2: 1, 8: 3, 9: 4, 100: 7} {
		d := open(t, `{"format":"swiss"}`, size)
		same(t, d.View(host).Rounds, rounds)
		for d.Rounds.Phase != state.Over {
			d.do(host, "start", "")
			for _, table := range d.liveTables() {
				d.win(min(table.Seats[0].Member, table.Seats[1].Member))
			}
		}
		leaders := d.View(host).Leaders
		same(t, []any{d.Rounds.Number, leaders[0].Points, len(leaders) == 1 || leaders[1].Points < leaders[0].Points}, []any{rounds, float64(rounds), true})
	}
	same(t, open(t, `{"format":"swiss","rounds":2}`, 100).View(host).Rounds, 2)
}

func TestKnockoutSettingsThatMakeNoSenseAreRefused(t *testing.T) {
	for format, changes := range map[string][]string{
		"casual":   {`"final":2`, `"bestOf":3`},
		"ladder":   {`"final":1`, `"final":257`, `"bestOf":2`, `"enoughRounds":true`, `"final":2,"finalGame":{"game":"paint"}`},
		"knockout": {`"final":2`},
	} {
		for _, change := range changes {
			same(t, change+open(t, `{"format":"`+format+`"}`, 2).try(host, "configure", change), change+"bad_option")
		}
	}
}

func TestTheHostSwapsPlayersAndThePairsHoldWhoeverElseComes(t *testing.T) {
	for _, name := range []string{"swiss", "ladder", "knockout"} {
		for _, late := range []int{0, 2} {
			d := open(t, `{"format":"`+name+`"}`, 14)
			tables := d.Competition.Coming().Tables
			first, last := tables[len(tables)-2], tables[len(tables)-1]
			same(t, d.try(host, "swap", membersField(int(last[0]), int(last[1]))), "bad_command")
			d.do(host, "swap", membersField(int(first[1]), int(last[1])))
			for range late {
				d.join("Late")
			}
			shown := d.Competition.Coming().Tables
			d.do(1, "practice", "")
			d.do(host, "start", "")
			for _, table := range shown {
				if table[1] != format.NoPlayer {
					same(t, d.Tables.ShownTo(state.MemberID(table[0])).SeatOf(state.MemberID(table[1])), 1)
				}
			}
			same(t, d.Tables.ShownTo(state.MemberID(last[0])).ID, d.Tables.ShownTo(state.MemberID(first[1])).ID)
			same(t, d.try(host, "swap", membersField(1, 2)), "wrong_phase")
		}
	}
}

func TestASwapCanMoveAByeAndBeUndone(t *testing.T) {
	d := open(t, `{"format":"knockout"}`, 6)
	d.do(host, "seed", membersField(1, 2, 3, 4, 5, 6))
	d.do(host, "swap", membersField(1, 2))
	d.do(host, "swap", membersField(5, 1))
	same(t, fmt.Sprint(d.Competition.Coming().Tables), "[[2 -1] [4 1] [5 -1] [3 6]]")
	d.do(host, "swap", `"reset":true`)
	same(t, fmt.Sprint(d.Competition.Coming().Tables), "[[1 -1] [4 5] [2 -1] [3 6]]")
	same(t, []string{d.try(host, "seed", membersField(1, 1)), d.try(host, "seed", membersField(7))}, []string{"bad_command", "no_member"})

	d = open(t, `{"format":"swiss"}`, 3)
	coming := d.Competition.Coming()
	d.do(host, "swap", membersField(int(coming.Byes[0]), int(coming.Tables[0][1])))
	d.do(host, "start", "")
	same(t, d.Competition.Rounds[0].Byes, coming.Tables[0][1:])
}

func TestClubsAreKeptApartAtFirstAndDivisionsHaveTheirOwnRanks(t *testing.T) {
	for _, name := range []string{"swiss", "arena", "knockout", "ladder"} {
		d, clubs := open(t, `{"format":"`+name+`"}`, 32), 2
		if name == "ladder" {
			clubs = 4
		}
		for i, member := range d.Members.All {
			member.Club = fmt.Sprint(i % clubs)
		}
		d.do(host, "start", "")
		for _, table := range d.liveTables() {
			seen := map[string]bool{}
			for _, seat := range table.Seats {
				seen[d.Members.Get(seat.Member).Club] = true
			}
			same(t, len(seen), len(table.Seats))
		}
	}
	d := open(t, `{"format":"same-deal"}`, 5)
	d.do(host, "start", "")
	for i, score := range []int{3, 2, 2, 1, 1} {
		d.Members.All[i].Division = []string{"Senior", "Junior", "Junior", "Junior", ""}[i]
		d.add(state.MemberID(i+1), score)
	}
	d.do(host, "endRound", "")
	for i, rank := range []int{1, 1, 1, 3, 0} {
		same(t, d.View(state.MemberID(i+1)).Me.DivisionRank, rank)
	}
}

func TestEveryKnockoutEndsWithOneChampionAndNobodyAtTwoTables(t *testing.T) {
	t.Parallel()
	for size := 2; size <= 300; size++ {
		r := games.NewRand(fmt.Sprint(size))
		d := open(t, fmt.Sprintf(`{"format":"knockout","roundSeconds":20,"bestOf":%d,"thirdPlace":%t}`, bestOfFor(size), size%2 == 0), size)
		d.do(host, "start", "")
		for step := 0; d.Rounds.Phase != state.Over; step++ {
			if step > 500 {
				t.Fatalf("a knockout of %d hasn't ended", size)
			}
			d.try(host, "start", "")
			d.checkSeats()
			d.withdrawSome(r)
			for _, table := range d.liveTables() {
				if seat := r.IntN(21); seat < 20 { // or else a draw, in the end
					d.tryMove(table.Seats[seat%2].Member, `{"add":3}`)
				}
			}
			d.wait(21 * games.Second / games.Millis(1+r.IntN(4)))
		}
		d.checkChampion(size)
	}
}

// bestOfFor keeps the long matches, which take longest to test, for the smaller fields.
func bestOfFor(size int) int {
	if size > 66 {
		return 1
	}
	return 1 + 2*(size%3)
}

func (d *desk) withdrawSome(r *games.Rand) {
	for range 1 + len(d.Members.All)/50 {
		switch id := state.MemberID(1 + r.IntN(len(d.Members.All))); r.IntN(6) {
		case 0:
			d.try(id, "leave", "")
		case 1:
			d.try(host, "remove", `"member":"`+id.String()+`"`)
		case 2:
			d.setAway(true, id)
		}
	}
}

func (d *desk) checkSeats() {
	d.t.Helper()
	seated := map[state.MemberID]bool{}
	for _, table := range d.liveTables() {
		for _, seat := range table.Seats {
			if seated[seat.Member] {
				d.t.Fatalf("%s is at two tables", seat.Member)
			}
			seated[seat.Member] = true
		}
	}
}

// checkChampion checks that everyone but the champion lost exactly one match, and had no other after it.
func (d *desk) checkChampion(size int) {
	d.t.Helper()
	out, stages := map[string]bool{}, d.Knockout.Stages()
	for _, stage := range stages {
		for _, match := range stage.Matches {
			for _, side := range match.Sides {
				if out[side.ID] != match.Third {
					d.t.Fatalf("of %d, %s shouldn't be in %+v", size, side.ID, match)
				}
				if side.ID != "" && side.ID != match.Winner {
					out[side.ID] = true
				}
			}
		}
	}
	view, winner := d.View(state.Spectator), stages[len(stages)-1].Matches[0].Winner
	same(d.t, []any{len(out), out[winner]}, []any{size - 1, false})
	if d.Members.Get(state.ParseMemberID(winner)).Status == state.Removed {
		same(d.t, view.Knockout.Champion == nil, true)
		return
	}
	same(d.t, []any{view.Knockout.Champion.ID, view.Leaders[0].ID, len(view.Leaders) == 1 || view.Leaders[1].Rank == 2}, []any{winner, winner, true})
}

func TestAKnockoutsMessagesDoNotGrowWithItsField(t *testing.T) {
	sizes := func(field int) (bytes [2]int) {
		d := openKnockout(t, "", field)
		for i, viewer := range []state.MemberID{1, state.Spectator} {
			data, _ := json.Marshal(d.View(viewer))
			bytes[i] = len(data)
		}
		return bytes
	}
	small, large := sizes(200), sizes(2000)
	if 10*large[0] > 11*small[0] || 10*large[1] > 11*small[1] {
		t.Errorf("a player's and a spectator's messages grew from %v bytes to %v", small, large)
	}
}
