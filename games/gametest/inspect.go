package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"example.com/recess/games"
)

// secretSeed begins the seed of every table that isn't given one, and is looked for in views.
const secretSeed = "the-secret-seed-"

var snakeCase = regexp.MustCompile(`^[a-z]+(_[a-z]+)*$`)

const badRefusal = "a refusal must be a *games.Refusal with a snake_case code and a message, not %#v"

func asRefusal(err error) (*games.Refusal, bool) {
	refusal, ok := errors.AsType[*games.Refusal](err)
	return refusal, ok && snakeCase.MatchString(refusal.Code) && refusal.Message != ""
}

// inspect checks all that must hold between any two events.
func (tr *trial) inspect() {
	before := tr.snapshot()
	shown := tr.shown()
	tr.same("looking at the table changed it", before, tr.snapshot())
	tr.checkSeed(shown)
	if scores := tr.State.Scores(); len(scores) != tr.players() {
		tr.failf("the scores %v aren't one a seat", scores)
	}
	if result := tr.State.Result(); result != nil {
		tr.checkResult(result)
		tr.same("a finished table changed in a snapshot", tr.everything(), tr.restored().everything())
		return
	}
	if due := tr.State.Deadline(); due < tr.Now {
		tr.failf("the deadline %d is in the past", due)
	}
	if tr.spec.Scramble != nil {
		tr.checkHidden(tr.rand.IntN(tr.players()+1)-1, before)
	}
}

func (tr *trial) unchangedBy(what string, do func()) {
	if !tr.inspecting {
		do()
		return
	}
	before := tr.snapshot()
	do()
	tr.same(what+" changed the table", before, tr.snapshot())
}

func (tr *trial) checkSeed(shown []byte) {
	// A generator's text begins with its key, and ends with how much has been drawn.
	key := tr.encode(games.NewRand(tr.seed))[1:40]
	if bytes.Contains(shown, []byte(secretSeed)) || bytes.Contains(shown, key) {
		tr.failf("a view gives away the seed: %s", shown)
	}
}

func (tr *trial) checkHidden(seat int, snapshot []byte) {
	twin := tr.restoredFrom(snapshot)
	tr.spec.Scramble(twin.State, seat, tr.rand)
	tr.scrambled = tr.scrambled || !bytes.Equal(snapshot, twin.snapshot())
	tr.same(fmt.Sprintf("seat %d is shown something hidden", seat), tr.shownTo(seat), twin.shownTo(seat))
}

func (tr *trial) checkResult(result *games.Result) {
	ranks := result.Ranks
	if len(ranks) != tr.players() || result.Winners == nil {
		tr.failf("the result %s needs a rank a seat and a list of winners", tr.encode(result))
	}
	want := games.Rank(len(ranks), func(a, b int) bool { return ranks[a] < ranks[b] })
	switch {
	case tr.traits.Unscored:
		want.Winners = []int{}
	case tr.traits.Cooperative:
		want = games.Together(len(ranks), len(result.Winners) > 0)
	case len(result.Winners) == 0:
		// Everyone can fail: a lone player who runs out of time hasn't won.
		want.Winners = []int{}
	}
	tr.same("the result is ill-formed", tr.encode(want), tr.encode(result))
}

func (tr *trial) checkPlan(b *bot) {
	again, _ := tr.botter().Bot(b.sight(tr.Table, tr.encode(tr.State.View())))
	tr.same("a bot made two plans from one sight", tr.encode(b.plan), tr.encode(again))
}

func (tr *trial) checkReplay() {
	replay := tr.redeal()
	for _, e := range tr.log {
		e(replay)
	}
	tr.same("the replay went another way", tr.everything(), replay.everything())
}

// same fails with the neighbourhood of the first difference.
func (tb *Table) same(problem string, want, got []byte) {
	if bytes.Equal(want, got) {
		return
	}
	at := 0
	for at < min(len(want), len(got)) && want[at] == got[at] {
		at++
	}
	from := max(0, at-120)
	tb.failf("%s:\nwant …%.240s\n got …%.240s", problem, want[from:], got[from:])
}

func (tb *Table) snapshot() []byte { return tb.encode(tb.State) }

func (tb *Table) restored() *Table { return tb.restoredFrom(tb.snapshot()) }

func (tb *Table) restoredFrom(snapshot []byte) *Table {
	twin := *tb
	twin.RoundTrips = slices.Clone(tb.RoundTrips)
	twin.State = tb.game.Blank(tb.game.Info().Version)
	tb.decode(snapshot, twin.State)
	return &twin
}

func (tb *Table) shownTo(seat int) []byte {
	parts := []any{tb.State.View(), tb.State.Scores(), tb.State.Result()}
	if seat != games.NoSeat {
		parts = append(parts, tb.State.Private(seat))
	}
	return tb.encode(parts)
}

// shown is all that anyone is sent.
func (tb *Table) shown() []byte {
	shown := tb.shownTo(games.NoSeat)
	for seat := range tb.players() {
		shown = append(shown, tb.encode(tb.State.Private(seat))...)
	}
	return shown
}

func (tb *Table) everything() []byte {
	all := append(tb.snapshot(), tb.shown()...)
	if tb.over() {
		return all
	}
	return fmt.Append(all, " deadline ", tb.State.Deadline())
}
