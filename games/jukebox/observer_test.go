package jukebox

import (
	"strings"
	"testing"

	"example.com/recess/games/gametest"
)

func TestTheFirstWrongDropIsTheFirstChosenAndNotTheFirstToLand(t *testing.T) {
	for _, c := range []struct{ level, drops, first string }{
		{"2", "rrbb", ""},
		{"2", "rrrr", "3"},
		{"2", "rrbbb", ""}, // the fifth is wrong, but hasn't landed
		{"5", "rbrr", "2"},
	} {
		tb := gametest.Deal(t, Game{}, 1, `{"level":`+c.level+`}`)
		tb.Observe()
		for _, letter := range c.drops {
			tb.Move(0, move{Drop: map[rune]string{'r': "red", 'b': "blue"}[letter]})
		}
		tb.End()
		var first strings.Builder
		for _, mistake := range tb.Mistakes {
			first.WriteString(mistake.Kind)
		}
		if first.String() != c.first {
			t.Errorf("level %s, %s: first wrong at %q, want %q", c.level, c.drops, &first, c.first)
		}
	}
}
