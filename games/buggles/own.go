package buggles

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/recess/games"
	"example.com/recess/games/buggles/internal/level"
	"example.com/recess/games/buggles/internal/program"
	"example.com/recess/games/buggles/internal/world"
	"example.com/recess/games/strictjson"
)

// The limits of a level of one's own. page/maker/ has them too.
const (
	maxTitle, maxHint = 40, 200
	maxGrids          = 3
	minSide, maxSide  = 2, 25
)

// A task is what a table plays.
type task struct {
	level.Level
	// Own has the texts of a level of one's own.
	Own *levelTexts `json:",omitempty"`
}

// An ownLevel is the option "own". Its solution proves that it can be solved, and never gets as far as a table.
type ownLevel struct {
	Title    string       `json:"title"`
	Hint     string       `json:"hint"`
	Budget   int          `json:"budget"`
	Grids    []level.Grid `json:"grids"`
	Solution string       `json:"solution"`
}

func (o ownLevel) task() task {
	return task{level.Level{Budget: o.Budget, Grid: o.Grids[0], More: o.Grids[1:]}, &levelTexts{Title: o.Title, Hint: o.Hint}}
}

func checkOwn(given json.RawMessage) error {
	// Only this spelling is kept from pupils, and Go would read "Solution" as well.
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(given, &fields) // It is known to be an object.
	for name := range fields {
		if name != "solution" && strings.EqualFold(name, "solution") {
			return words.Refuse("bad_option", "refused.ownNoSolution", nil)
		}
	}
	var own ownLevel
	switch err := strictjson.Decode(given, &own); {
	case err != nil:
		return words.Refuse("bad_option", "refused.ownShape", strictjson.Args("cause", err))
	case strings.Trim(own.Title, " ") == "" || !isLine(own.Title, maxTitle) || !isLine(own.Hint, maxHint):
		return words.Refuse("bad_option", "refused.ownTexts", games.Args{"title": maxTitle, "hint": maxHint})
	case len(own.Grids) < 1 || len(own.Grids) > maxGrids || slices.ContainsFunc(own.Grids, misshapen):
		return badGrids()
	case own.Solution == "":
		return words.Refuse("bad_option", "refused.ownNoSolution", nil)
	case !slices.ContainsFunc(own.Grids, func(g level.Grid) bool { return g.ToPaint() > 0 }):
		return words.Refuse("bad_option", "refused.ownBlank", nil)
	}
	solution, mistake := program.Full.Parse(own.Solution)
	if mistake != nil {
		return words.Refuse("bad_option", "refused.ownSolution", nil)
	}
	if own.Budget != 0 && (own.Budget < solution.Statements || own.Budget > program.MaxStatements) {
		return words.Refuse("bad_option", "refused.ownBudget", games.Args{"least": solution.Statements, "most": program.MaxStatements})
	}
	if graded, _ := grade(own.task().Level, solution, 0); !graded.Matched {
		return words.Refuse("bad_option", "refused.ownSolution", nil)
	}
	return nil
}

func badGrids() error {
	return words.Refuse("bad_option", "refused.ownGrids", games.Args{"grids": maxGrids, "side": maxSide})
}

// isLine names the control characters by number, since rules may not use Unicode's tables.
func isLine(text string, longest int) bool {
	return utf8.RuneCountInString(text) <= longest && !strings.ContainsFunc(text, func(r rune) bool {
		return r < ' ' || 0x7f <= r && r <= 0x9f || 0x2028 <= r && r <= 0x202e || 0x2066 <= r && r <= 0x2069
	})
}

func misshapen(g level.Grid) bool {
	return !wellFormed(g.Target) || g.Start != nil && (!wellFormed(g.Start) || len(g.Start) != len(g.Target) || len(g.Start[0]) != len(g.Target[0]))
}

func wellFormed(picture world.Picture) bool {
	fits := func(side int) bool { return minSide <= side && side <= maxSide }
	strange := func(cell byte) bool { return world.Colour(cell) != world.Blank && world.Colour(cell).Name() == "" }
	return fits(len(picture)) && fits(len(picture[0])) && !slices.ContainsFunc(picture, func(row []byte) bool {
		return len(row) != len(picture[0]) || slices.ContainsFunc(row, strange)
	})
}
