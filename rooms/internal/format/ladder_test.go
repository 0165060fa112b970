package format

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLadderSeatsLikeWithLike(t *testing.T) {
	for _, size := range fieldSizes() {
		e := newEvent(ladder{}, 3, size)
		for range e.planned {
			points := pointsOf(ladder{}.Standings(e.rounds, field(size)))
			pairing := e.play(t, field(size))
			for _, table := range pairing.Tables {
				if len(table) < min(3, size) || len(table) > 5 || pairing.Byes != nil {
					t.Fatalf("%d players: a table of %d, and byes %v", size, len(table), pairing.Byes)
				}
			}
			if !slices.IsSortedFunc(slices.Concat(pairing.Tables...), func(a, b Player) int { return int(points[b] - points[a]) }) {
				t.Fatalf("%d players aren't seated by standing", size)
			}
		}
	}
}

func TestLadderPoints(t *testing.T) {
	three := Round{Bouts: []Bout{bout([]Player{0, 1, 2}, 9, 5, 1), bout([]Player{3, 4, 5}, 2, 2, 0), bout([]Player{6, 7, 8}, 4, 4, 4)}}
	flat := []Points{8000, 5000, 2000, 6500, 6500, 2000, 5000, 5000, 5000}
	for name, test := range map[string]struct {
		rounds []Round
		want   []Points
	}{
		"round 1":              {[]Round{three}, flat},
		"after a void round 1": {[]Round{{Void: true}, three}, flat},
		"round 2":              {[]Round{{}, three}, []Points{10000, 7000, 4000, 6500, 6500, 2000, 3000, 3000, 3000}},
		"an only table":        {[]Round{{}, {Bouts: []Bout{duel(0, 1, 1, 0)}}}, []Points{8000, 2000}},
	} {
		if diff := cmp.Diff(test.want, pointsOf(ladder{}.Standings(test.rounds, field(len(test.want))))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
