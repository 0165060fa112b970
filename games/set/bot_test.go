package set

import (
	"fmt"
	"slices"
	"testing"

	"example.com/recess/games"
	"example.com/recess/games/gametest"
)

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	// Even players would win 15 of 20 one time in 48.
	const count, enough = 20, 15
	for _, m := range modes {
		t.Run(m.id, func(t *testing.T) {
			t.Parallel()
			for level := 2; level <= 3; level++ {
				wins := gametest.Tournament(t, Game{}, fmt.Sprintf(`{"mode": %q}`, m.id), count, level, level-1)
				t.Logf("level %d won %d of %d", level, wins[0], count)
				if wins[0] < enough {
					t.Errorf("want at least %d", enough)
				}
			}
		})
	}
}

func TestBotsTakeHumanTime(t *testing.T) {
	for level := 1; level <= 3; level++ {
		var times []games.Millis
		for seed := range 8 {
			tb := deal(t, 1, "", fmt.Sprintf(`"seed": "%d"`, seed))
			tb.PlayBots(level)
			for _, f := range tb.view().Found {
				times = append(times, f.Millis)
			}
		}
		slices.Sort(times)
		quickest, median := times[0], times[len(times)/2]
		t.Logf("level %d: quickest %d ms, median %d ms, of %d sets", level, quickest, median, len(times))
		if quickest < 1400 || median < 4*games.Second || median > 40*games.Second {
			t.Errorf("level %d isn't like a person", level)
		}
	}
}

func TestBotsTakeLongerOverHarderSets(t *testing.T) {
	var last games.Millis
	for _, board := range []string{"0000 0001 0002", "0000 0011 0022", "0000 0111 0222", first} {
		plan, ok := Game{}.Bot(games.Sight{
			Level: 2, View: []byte(`{"mode": "classic", "board": ` + encode(claim(board).Claim) + `}`),
			Rand: func(int) *games.Rand { return games.NewRand("the same luck") },
		})
		if !ok || plan.At <= last {
			t.Errorf("%s took %d ms, and an easier set %d", board, plan.At, last)
		}
		last = plan.At
	}
}
