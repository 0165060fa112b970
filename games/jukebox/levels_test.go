package jukebox

import (
	"fmt"
	"testing"

	"example.com/recess/games/gametest"
)

const defaultGoal = 40

func TestEveryLevelCanBeWonWithoutAWrongBall(t *testing.T) {
	for number := 1; number <= len(levels); number++ {
		tb := gametest.Deal(t, Game{}, 1, fmt.Sprintf(`{"level":%d}`, number))
		result := tb.PlayBots(3)
		v := look(tb)
		if len(result.Winners) != 1 || v.Buckets.Red.Wrong+v.Buckets.Blue.Wrong != 0 || tb.State.Scores()[0] < defaultGoal {
			t.Errorf("level %d ended with %+v and the winners %v", number, v.Buckets, result.Winners)
		}
	}
}

func TestOnlyTheFirstLevelCanBeWonWithoutThought(t *testing.T) {
	for i, l := range levels {
		for _, habit := range [][2]colour{{red, red}, {blue, blue}, {red, blue}, {blue, red}} {
			want := i == 0 && habit == [2]colour{red, blue}
			if got := canWin(l.machine, habit); got != want {
				t.Errorf("level %d, repeating the colours %v: can win = %t, want %t", i+1, habit, got, want)
			}
		}
	}
}

// canWin tries every sequence of inlets for a player whose colours follow a habit.
func canWin(m *machine, habit [2]colour) bool {
	type situation struct {
		levers       [maxSwitches]lever
		phase, wrong int
	}
	// Of two ways to one situation, that with the higher score can do all that the other can.
	bestScore := map[situation]int{{levers: [maxSwitches]lever(append(m.start(), make(position, maxSwitches)...))}: 0}
	var queue []situation
	for s := range bestScore {
		queue = append(queue, s)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, inlet := range m.inlets {
			s, score := queue[0], bestScore[queue[0]]
			m.fall(s.levers[:], newBall(habit[s.phase], 0), outside, inlet, func(b ball, _, to place) {
				if bucket, landed := m.bucket(to); landed {
					score += b.worth(bucket)
					s.wrong += (1 - b.worth(bucket)) / 2
				}
			})
			if score >= defaultGoal {
				return true
			}
			s.phase = 1 - s.phase
			if best, seen := bestScore[s]; s.wrong < defaultGoal && (!seen || score > best) {
				bestScore[s] = score
				queue = append(queue, s)
			}
		}
	}
	return false
}

func TestLevelsGrow(t *testing.T) {
	if len(levels) < 12 {
		t.Fatalf("there are %d levels, want at least 12", len(levels))
	}
	if got := string(levels[0].machine.encoded); got != seeSaw {
		t.Errorf("level 1 is %s, want %s", got, seeSaw)
	}
	for i := 11; i < len(levels); i++ {
		sizes := map[int]bool{}
		for _, pockets := range levels[i].machine.pockets {
			sizes[pockets[left].size], sizes[pockets[right].size] = true, true
		}
		if switches := len(levels[i].machine.pockets); switches < 4 || len(sizes) != maxPocket {
			t.Errorf("level %d has %d switches and the sizes %v, want four and all three", i+1, switches, sizes)
		}
	}
}
