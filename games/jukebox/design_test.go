package jukebox

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"example.com/recess/games"
	"example.com/recess/games/gametest"
)

const seeSaw = `{"inlets":["a"],"switches":{"a":{"points":"left","left":{"size":1,"to":"red"},"right":{"size":1,"to":"blue"}}}}`

func written(d design) string {
	data, err := json.Marshal(d)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// chain is so many switches, each feeding the next through both tubes.
func chain(inlets, length int) design {
	var switches []switchDesign
	for i := 1; i < length; i++ {
		switches = append(switches, sw(3, letter(i), 2, letter(i)))
	}
	return lettered(inlets, append(switches, sw(1, "red", 1, "blue")))
}

func TestWrongMachinesAreRefusedByName(t *testing.T) {
	altered := func(old, replacement string) string { return strings.ReplaceAll(seeSaw, old, replacement) }
	end := sw(1, "red", 1, "blue")
	for _, c := range []struct{ machine, want string }{
		{`{}`, "1 to 16 switches, not 0"},
		{written(chain(1, 17)), "1 to 16 switches, not 17"},
		{written(chain(5, 5)), "1 to 4 inlets, not 5"},
		{altered(`["a"]`, `[]`), "1 to 4 inlets, not 0"},
		{altered(`["a"]`, `["z"]`), `an inlet leads to "z"`},
		{altered(`["a"]`, `["red"]`), `an inlet leads to "red"`},
		{altered(`"blue"`, `"green"`), `"a" has a right tube to "green"`},
		{altered(`"blue"`, `"a"`), `loop through ["a"]`},
		{written(lettered(1, []switchDesign{sw(1, "b", 1, "red"), sw(1, "c", 1, "red"), sw(1, "red", 1, "b")})), `loop through ["b" "c"]`},
		{written(lettered(1, []switchDesign{end, end})), `"b" is unreachable`},
		{altered(`"size":1`, `"size":4`), `"a" needs a left pocket of size 1 to 3, not 4`},
		{altered(`,"right":{"size":1,"to":"blue"}`, ``), `"a" needs a right pocket`},
		{altered(`"size":1`, `"size":1.5`), `in the switch "a", "left.size" must be a whole number`},
		{altered(`"points":"left"`, `"points":"up"`), `"a" must point "left" or "right", not "up"`},
		{altered(`"points"`, `"pionts"`), `in the switch "a", unknown field "pionts"`},
		{altered(`"a"`, `"red"`), `"red" has the name of a bucket`},
		{altered(`"a"`, `""`), `"" needs a name`},
		{altered(`"a"`, `"`+strings.Repeat("x", 33)+`"`), "needs a name of 1 to 32 characters"},
		{seeSaw + `,"level":2`, `can't be given with "level"`},
	} {
		_, err := gametest.Traits(Game{}, `{"machine":`+c.machine+`}`)
		refusal, ok := errors.AsType[*games.Refusal](err)
		if !ok || refusal.Code != "bad_option" || !strings.Contains(refusal.Message, c.want) {
			t.Errorf("%s: got %v, want a bad_option that says %s", c.machine, err, c.want)
		}
	}
}

func TestASwitchPointsLeftUnlessTold(t *testing.T) {
	tb := gametest.Deal(t, Game{}, 1, `{"machine":`+strings.Replace(seeSaw, `"points":"left",`, "", 1)+`}`)
	if v := look(tb); string(v.Machine.encoded) != seeSaw || v.Level != 0 {
		t.Errorf("got the level %d, %s, want no level and %s", v.Level, v.Machine.encoded, seeSaw)
	}
}
