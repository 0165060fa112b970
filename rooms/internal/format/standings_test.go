package format

import (
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/recess/games"
)

func TestFits(t *testing.T) {
	for want, traits := range map[string]games.Traits{
		"ladder same-deal swiss arena knockout homework ": {MinPlayers: 1, MaxPlayers: 12},
		"ladder swiss arena knockout ":                    {MinPlayers: 2, MaxPlayers: 6, Luck: true},
		"swiss arena knockout ":                           {MinPlayers: 2, MaxPlayers: 4},
		"same-deal homework ":                             {MinPlayers: 1, MaxPlayers: 8, Cooperative: true},
		"":                                                {MinPlayers: 1, MaxPlayers: 8, Unscored: true},
	} {
		var got strings.Builder
		for _, format := range All() {
			if named, _ := Named(format.Name()); named.Fits(traits) {
				got.WriteString(format.Name() + " ")
			}
		}
		if got.String() != want {
			t.Errorf("%+v fits %q, want %q", traits, &got, want)
		}
	}
	if _, ok := Named("casual"); ok {
		t.Error("casual is no competition")
	}
}

func TestSameDealSharesTheBestScoreThenLooksAtTime(t *testing.T) {
	solo := func(player Player, score int, took games.Millis) Bout {
		b := bout([]Player{player}, score)
		b.Took[0] = took
		return b
	}
	rounds := []Round{{Bouts: []Bout{solo(0, 6, 90), solo(1, 6, 40), solo(2, 4, 10), solo(3, -2, 5), {Players: []Player{4}}}}}
	standings := standingsOf(sameDeal{}, rounds, field(5))
	if diff := cmp.Diff([]Points{10000, 10000, 6667, 0, 0}, pointsOf(standings)); diff != "" {
		t.Error(diff)
	}
	if standings[0].Player != 1 || standings[1].Rank != 2 {
		t.Errorf("the quicker of two equals should lead: %+v", standings[:2])
	}
}

func TestMarksLeaveOutAbsenceLuckAndVoidRounds(t *testing.T) {
	rounds := []Round{
		{Bouts: []Bout{duel(0, 1, 1, 0)}},
		{Bouts: []Bout{duel(0, 2, 0, 1)}, Corrections: []Correction{{Player: 1, Points: 25}, {Player: 1, Points: 75}}},
		{Bouts: []Bout{duel(0, 3, 1, 0)}, Luck: true},
		{Bouts: []Bout{duel(0, 1, 0, 1)}, Void: true, Corrections: []Correction{{Player: 2, Points: 900}}},
	}
	type record struct {
		Points Points
		Rounds []*Points
		Mark   *Points
	}
	p := func(points Points) *Points { return &points }
	want := map[Player]record{
		0: {200, []*Points{p(100), p(0), p(100), nil}, p(50)},
		1: {75, []*Points{p(0), p(75), nil, nil}, p(38)},
		2: {100, []*Points{nil, p(100), nil, nil}, p(100)},
		3: {0, []*Points{nil, nil, p(0), nil}, nil},
	}
	got := map[Player]record{}
	for _, s := range standingsOf(swiss{}, rounds, field(4)) {
		got[s.Player] = record{s.Points, s.Rounds, s.Mark}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEqualsShareARank(t *testing.T) {
	rounds := []Round{{Bouts: []Bout{duel(0, 1, 1, 0), duel(2, 3, 1, 0), duel(4, 5, 1, 1)}}}
	var got [][2]int
	for _, s := range standingsOf(arena{}, rounds, field(6)) {
		got = append(got, [2]int{s.Rank, int(s.Points.Float())})
	}
	if diff := cmp.Diff([][2]int{{1, 2}, {1, 2}, {3, 1}, {3, 1}, {5, 0}, {5, 0}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestMostImproved(t *testing.T) {
	p := func(points Points) *Points { return &points }
	standings := []Standing{
		{Player: 1, Rounds: []*Points{p(90), p(90), p(100)}},
		{Player: 2, Rounds: []*Points{nil, nil, p(100)}},
		{Player: 3, Rounds: []*Points{p(10), nil, p(50)}},
		{Player: 4, Rounds: []*Points{p(60), p(99), p(20)}},
	}
	if got, ok := MostImproved(standings); got != 3 || !ok {
		t.Errorf("got %d, %t; want 3", got, ok)
	}
	if got, ok := MostImproved([]Standing{standings[1], standings[3]}); ok {
		t.Errorf("got %d, though arriving late or getting worse is no improvement", got)
	}
}

func TestPairingIsAFunctionOfItsInput(t *testing.T) {
	for _, format := range All() {
		for _, size := range fieldSizes() {
			one, other := newEvent(format, 3, size), newEvent(format, 3, size)
			for range 2 {
				if !reflect.DeepEqual(one.play(t, field(size)), other.play(t, field(size))) {
					t.Fatalf("%s paired %d players in two ways", format.Name(), size)
				}
			}
		}
	}
}

func BenchmarkRound10Of2000(b *testing.B) {
	for _, format := range All() {
		e, players := newEvent(format, 10, 1), field(2000)
		for range 9 {
			e.play(b, players)
		}
		b.Run(format.Name()+"/pair", func(b *testing.B) {
			for b.Loop() {
				e.pair(players)
			}
		})
		b.Run(format.Name()+"/standings", func(b *testing.B) {
			for b.Loop() {
				standingsOf(format, e.rounds, players)
			}
		})
	}
}
