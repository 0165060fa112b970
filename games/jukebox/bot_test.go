package jukebox

import (
	"fmt"
	"testing"

	"example.com/recess/games/gametest"
)

const versusOptions = `{"mode":"versus"}`

// The reference is 92 games of 100. Two such samples differ with a standard deviation of
// √(2 × 100 × 0.92 × 0.08) = 3.8 games, and three of those are allowed.
func TestThreeMovesAheadBeatOne(t *testing.T) {
	wins := gametest.Tournament(t, Game{}, versusOptions, 100, 2, 1)
	t.Logf("level 2 won %d of 100, and level 1 %d", wins[0], wins[1])
	if wins[0] < 92-11 {
		t.Errorf("three moves ahead won %d games of 100, want about 92", wins[0])
	}
}

// Equals would split the decided games with a standard deviation of √n on the difference.
func TestTheBestVersusBotBeatsTheSecond(t *testing.T) {
	wins := gametest.Tournament(t, Game{}, versusOptions, 60, 3, 2)
	t.Logf("level 3 won %d of 60, and level 2 %d", wins[0], wins[1])
	if lead := wins[0] - wins[1]; lead < 0 || lead*lead < 9*(wins[0]+wins[1]) {
		t.Errorf("level 3 won %d games and level 2 %d, want a lead of three standard deviations", wins[0], wins[1])
	}
}

func TestEachTogetherBotDropsFewerWrongBalls(t *testing.T) {
	var wrong, won [4]int
	for bot := 1; bot <= 3; bot++ {
		for number := 1; number <= len(levels); number++ {
			tb := gametest.Deal(t, Game{}, 1, fmt.Sprintf(`{"level":%d}`, number))
			won[bot] += len(tb.PlayBots(bot).Winners)
			wrong[bot] += tb.State.(*table).wrong()
		}
	}
	t.Logf("over all levels, wrong balls: %v; levels won: %v", wrong[1:], won[1:])
	if wrong[1] <= wrong[2] || wrong[2] <= wrong[3] {
		t.Errorf("wrong balls by bot level = %v, want fewer at each", wrong[1:])
	}
}
