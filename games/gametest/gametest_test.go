package gametest

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/recess/games"
)

func diceSpec(flaw string) Spec {
	return Spec{Game: newDice(flaw), Scramble: func(state games.State, _ int, _ *games.Rand) {
		if flaw != "idle scramble" {
			state.(*diceState).Next++
		}
	}}
}

// witness records a failure instead of suffering it.
type witness struct {
	testing.TB
	failure string
}

func (w *witness) Fatalf(format string, args ...any) {
	w.failure = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func wantFailure(t *testing.T, want string, test func(testing.TB)) {
	t.Helper()
	w := &witness{TB: t}
	done := make(chan struct{})
	go func() {
		defer close(done)
		test(w)
	}()
	<-done
	if !strings.Contains(w.failure, want) {
		t.Errorf("the failure was %q, want %q", w.failure, want)
	}
}

func TestASoundGameConforms(t *testing.T) { Conform(t, diceSpec("")) }

func TestEachFlawIsCaught(t *testing.T) {
	for flaw, want := range map[string]string{
		"endless":              "doesn't end",
		"waits for the absent": "doesn't end",
		"impure deal":          "replay went another way",
		"unexported field":     "restored from a snapshot",
		"judge changes":        "changed the table",
		"refusal changes":      "changed the table",
		"view changes":         "looking at the table changed it",
		"plain error":          "must be a *games.Refusal",
		"no play":              "neither refused",
		"refuses all":          "no move was ever played",
		"stuck deadline":       "didn't move the deadline on",
		"deadline in the past": "in the past",
		"ignores End":          "End left no result",
		"ranks from zero":      "ill-formed",
		"loser wins":           "ill-formed",
		"no ranks":             "needs a rank a seat",
		"extra score":          "aren't one a seat",
		"shows the roll":       "shown something hidden",
		"tells one seat":       "seat 1 is shown something hidden",
		"shows the seed":       "gives away the seed",
		"shows the generator":  "gives away the seed",
		"idle scramble":        "Scramble never changed",
		"impure bot":           "two plans from one sight",
		"babbling bot":         "made the bad move",
	} {
		t.Run(flaw, func(t *testing.T) {
			wantFailure(t, want, func(w testing.TB) { Conform(w, diceSpec(flaw)) })
		})
	}
}

func TestFuzzingCatchesFlaws(t *testing.T) {
	for flaw, want := range map[string]string{
		"plain error for options": "must be a *games.Refusal",
		"refusal changes":         "changed the table",
	} {
		wantFailure(t, want, func(w testing.TB) { playScript(w, newDice(flaw), "{}\n[]", 0) })
	}
}

func TestTableMovesAndKeepsTime(t *testing.T) {
	table := Deal(t, newDice(""), 2, "")
	if code := table.Try(1, stake{1}); code != "not_your_turn" {
		t.Errorf("a move out of turn got %q", code)
	}
	table.Move(0, `{"stake": 3}`)
	table.Advance(2*games.Second + 1)
	var view []int
	table.View(&view)
	if view[0] != 3 || !slices.Equal(table.State.Scores(), []int{3, 0}) {
		t.Errorf("turn %d with scores %v, want turn 3 with [3 0]", view[0], table.State.Scores())
	}
	wantFailure(t, "not_your_turn", func(w testing.TB) { Deal(w, newDice(""), 2, "").Move(1, stake{1}) })
}

func TestTournamentCreditsTheBotAndNotTheSeat(t *testing.T) {
	if wins := Tournament(t, newDice(""), "", 12, 1, 3, 1); !slices.Equal(wins, []int{0, 12, 0}) {
		t.Errorf("wins are %v, want all 12 for the bot that stakes most", wins)
	}
}

func FuzzDice(f *testing.F) { Fuzz(f, newDice(""), "{}\n"+`{"stake":2}`) }
