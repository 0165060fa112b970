package war

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/recess/games"
	"example.com/recess/games/gametest"
)

func cards(text string) (list []card) {
	for field := range strings.FieldsSeq(text) {
		list = append(list, card(strings.Trim(field, "-")))
	}
	return list
}

// stacked deals the given piles, top card first.
func stacked(t *testing.T, options string, piles ...string) *gametest.Table {
	table := gametest.Deal(t, Game{}, len(piles), options)
	s := table.State.(*state)
	for seat, pile := range piles {
		s.Seats[seat].Cards = cards(pile)
	}
	return table
}

func look(table *gametest.Table) (v view) {
	table.View(&v)
	return v
}

func flipAll(table *gametest.Table) view {
	before := look(table)
	for seat, count := range before.Counts {
		if count > 0 {
			table.Move(seat, move{Round: before.Round})
		}
	}
	return look(table)
}

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantEnd(t *testing.T, table *gametest.Table, scores, ranks []int) {
	t.Helper()
	if table.State.Result() == nil {
		t.Fatal("the game isn't over")
	}
	want(t, "scores", table.State.Scores(), scores)
	want(t, "ranks", table.State.Result().Ranks, ranks)
}

func TestTheDealIsEvenAndHandsAreSorted(t *testing.T) {
	for players, each := range map[int]int{2: 26, 3: 17, 4: 13, 5: 10, 6: 8} {
		table := gametest.Deal(t, Game{}, players, `{"mode":"hand"}`)
		dealt := map[card]bool{}
		for seat := range players {
			var mine private
			table.Private(seat, &mine)
			inOrder := slices.DeleteFunc(newDeck(), func(c card) bool { return !slices.Contains(mine.Hand, c) })
			want(t, "hand", mine.Hand, inOrder)
			want(t, "cards held", len(mine.Hand), each)
			for _, c := range mine.Hand {
				dealt[c] = true
			}
		}
		want(t, "different cards", len(dealt), players*each)
	}
	want(t, "order", newDeck()[:5], cards("2C 2D 2H 2S 3C"))
}

func TestShowdownTiesWaitForTheNextWinnerAndTheLastForNobody(t *testing.T) {
	table := stacked(t, "", "9C 2C 5C", "9S KD 5D", "3H AH 4H")
	want(t, "pot", flipAll(table).Pot, 3)
	want(t, "round", flipAll(table).Last, &outcome{Round: 2, Cards: cards("2C KD AH"), Winner: 2, Stake: 6})
	flipAll(table)
	wantEnd(t, table, []int{0, 0, 6}, []int{2, 2, 1})
}

func TestWars(t *testing.T) {
	for name, c := range map[string]struct {
		down          string
		piles, wars   []string
		scores, ranks []int
	}{
		"one":               {"1", []string{"7C AC 3C 2C", "7D 2D 4D"}, []string{"3C 4D"}, []int{1, 6}, []int{2, 1}},
		"double":            {"1", []string{"7C AC 3C 2C KC", "7D 2D 3D AD QD"}, []string{"3C 3D", "KC QD"}, []int{10, 0}, []int{1, 2}},
		"three down":        {"3", []string{"7C AC AH AS 2C", "7D 2D 3D 4D 5D"}, []string{"2C 5D"}, []int{0, 10}, []int{2, 1}},
		"short is out":      {"1", []string{"7C AC", "7D 3D 2D"}, []string{"- 2D"}, []int{0, 5}, []int{2, 1}},
		"all short":         {"1", []string{"7C AC", "7D"}, []string{"- -"}, []int{0, 0}, []int{1, 1}},
		"everyone joins in": {"1", []string{"7C 2C 3C", "7D 2D 4D", "2H 3H 5H"}, []string{"3C 4D 5H"}, []int{0, 0, 9}, []int{2, 2, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			table := stacked(t, `{"mode":"classic","rounds":1,"down":`+c.down+`}`, c.piles...)
			var wars [][]card
			for _, war := range c.wars {
				wars = append(wars, cards(war))
			}
			want(t, "wars", flipAll(table).Last.Wars, wars)
			wantEnd(t, table, c.scores, c.ranks)
		})
	}
}

func TestWhoeverLastsLongerRanksHigher(t *testing.T) {
	table := stacked(t, `{"mode":"classic"}`, "2C", "3D 4D", "AH KH")
	flipAll(table)
	want(t, "a move when out", table.Try(0, move{Round: 2}), "out_of_cards")
	want(t, "cards", flipAll(table).Last.Cards, cards("- 4D KH"))
	wantEnd(t, table, []int{0, 0, 5}, []int{3, 2, 1})
}

func TestClassicEndsOnTime(t *testing.T) {
	table := stacked(t, `{"mode":"classic","seconds":15}`, "2C 3C 4C", "AD KD QD")
	table.Advance(15*games.Second - 1)
	want(t, "result", table.State.Result(), nil)
	table.Advance(1)
	wantEnd(t, table, []int{2, 4}, []int{2, 1})
}

func TestATiedPrizeIsDiscarded(t *testing.T) {
	table := gametest.Deal(t, Game{}, 2, `{"mode":"bids"}`)
	table.Move(0, move{1, "KS"})
	table.Move(1, move{1, "KH"})
	prize := look(table).Prize
	table.Move(0, move{2, "AS"})
	table.Move(1, move{2, "2H"})
	want(t, "scores", table.State.Scores(), []int{0, prize})
}

func TestTheSlowPlayTheirLowestCard(t *testing.T) {
	table := gametest.Deal(t, Game{}, 2, `{"mode":"bids"}`)
	table.Move(0, move{1, "5S"})
	table.Advance(10*games.Second - 1)
	want(t, "last", look(table).Last, nil)
	table.Advance(1)
	want(t, "cards", look(table).Last.Cards, cards("5S AH"))
}

func TestNobodyWaitsForTheAbsent(t *testing.T) {
	table := gametest.Deal(t, Game{}, 2, "")
	table.Move(0, move{Round: 1})
	table.State.SetAway(1, true, table.Now)
	table.Move(0, move{Round: 2})
	table.State.SetAway(0, true, table.Now)
	want(t, "round", look(table).Round, 3)
}

func TestRefusals(t *testing.T) {
	table := gametest.Deal(t, Game{}, 2, `{"mode":"bids"}`)
	table.Advance(10 * games.Second)
	table.Move(1, move{2, "2H"})
	for request, code := range map[string]string{
		`{"round":1,"card":"2S"}`: "too_late",
		`{"round":3,"card":"2S"}`: "bad_move",
		`{"card":"2S"}`:           "bad_move",
		`{"round":2}`:             "bad_move",
		`{"round":2,"card":"AS"}`: "not_in_hand",
		`{"round":2,"card":"3H"}`: "not_in_hand",
	} {
		want(t, request, table.Try(0, request), code)
	}
	want(t, "a second card", table.Try(1, move{2, "3H"}), "already_played")
	want(t, "a choice in showdown", gametest.Deal(t, Game{}, 2, "").Try(0, move{1, "AS"}), "bad_move")
}

func TestOnlyBidsIsSkill(t *testing.T) {
	for mode, luck := range map[string]bool{showdown: true, classic: true, hand: true, bids: false} {
		traits, err := gametest.Traits(Game{}, `{"mode":"`+mode+`"}`)
		want(t, "error", err, nil)
		want(t, mode+" is luck", traits.Luck, luck)
	}
}
