package gametest

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/recess/games"
)

// Fuzz tries any options and any moves on a game, under the checks of Conform. Each example is
// a line of options followed by a line a move, which the seats make in turn.
func Fuzz(f *testing.F, game games.Game, examples ...string) {
	for _, example := range examples {
		f.Add(example, uint8(0))
	}
	for _, odd := range oddValues {
		f.Add("{}\n"+odd, uint8(1))
	}
	f.Fuzz(func(t *testing.T, script string, number uint8) { playScript(t, game, script, int(number)) })
}

func playScript(t testing.TB, game games.Game, script string, number int) {
	lines := strings.Split(script, "\n")
	rules, err := parse(game, lines[0])
	if err != nil {
		if _, ok := asRefusal(err); !ok {
			t.Fatalf("the options %s: "+badRefusal, lines[0], err)
		}
		return
	}
	// A script that names the kit's own seed would find it in its own words.
	if strings.Contains(script, secretSeed) {
		return
	}
	tr := newTrial(t, Spec{Game: game}, rules, number)
	tr.inspecting = true
	tr.inspect()
	for i, move := range lines[1:min(len(lines), disorderSteps)] {
		// The hub reads a move out of a JSON message, so a game never meets broken JSON.
		if !tr.over() && json.Valid([]byte(move)) {
			tr.try(i%tr.players(), move)
			tr.advance(games.Second / 4)
		}
	}
	tr.checkReplay()
}
