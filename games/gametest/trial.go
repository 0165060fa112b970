package gametest

import (
	"fmt"
	"slices"
	"testing"

	"example.com/recess/games"
)

const (
	// A trial begins with disorder, inspected at every step. It then hurries to the end, inspected now and then.
	disorderSteps = 100
	inspectEvery  = 50
)

// A circumstance is what befalls one trial.
type circumstance struct {
	// crowd runs from 0, for the fewest players, to 2, for the most.
	crowd                       int
	deserted, stopped, disguise bool
}

var circumstances = []circumstance{
	{crowd: 0},
	{crowd: 2},
	{crowd: 1, deserted: true},
	{crowd: 2, stopped: true},
	{crowd: 0, deserted: true, disguise: true},
	{crowd: 0, stopped: true},
}

// An event is something that a room's log would hold.
type event func(*Table)

// A trial is one random game.
type trial struct {
	*Table
	circumstance
	spec   Spec
	rand   *games.Rand
	redeal func() *Table
	bots   []*bot
	away   []bool
	log    []event
	// recent is the last move that was played, from which junk is made.
	recent           []byte
	inspecting       bool
	moved, scrambled bool
}

func newTrial(t testing.TB, spec Spec, rules rules, number int) *trial {
	t.Helper()
	c := circumstances[number%len(circumstances)]
	least, most := rules.traits.MinPlayers, rules.traits.MaxPlayers
	players := []int{least, min(least+2, most), most}[c.crowd]
	redeal := func() *Table { return rules.deal(t, dealing{players, number, c.disguise}) }
	tr := &trial{
		Table: redeal(), circumstance: c, spec: spec, redeal: redeal,
		rand: games.NewRand(fmt.Sprint("trial ", number)), away: make([]bool, players),
	}
	if _, ok := spec.Game.(games.Botter); ok {
		for seat := range players {
			tr.bots = append(tr.bots, newBot(seat, 1+(seat+number)%3))
		}
	}
	return tr
}

func (tr *trial) run() {
	tr.t.Helper()
	tr.inspect()
	steps := disorderSteps
	if tr.stopped {
		steps = tr.rand.IntN(disorderSteps / 4)
	}
	if tr.deserted {
		tr.desert()
	}
	tr.inspecting = true
	for step := 0; step < steps && !tr.over(); step++ {
		tr.disturb()
	}
	if (tr.stopped || tr.spec.Endless) && !tr.over() {
		tr.apply(func(tb *Table) { tb.State.End(tb.Now) })
		if !tr.over() {
			tr.failf("End left no result")
		}
	}
	tr.finish()
	tr.inspect()
	tr.checkReplay()
}

// desert has everyone but one player leave for good.
func (tr *trial) desert() {
	stays := tr.rand.IntN(tr.players())
	for seat := range tr.players() {
		if seat != stays && !tr.over() {
			tr.setAway(seat, true)
		}
	}
}

// disturb does one thing at random.
func (tr *trial) disturb() {
	seat := tr.rand.IntN(tr.players())
	switch roll := tr.rand.IntN(20); {
	case roll < 1 && !tr.deserted && (tr.away[seat] || len(tr.present()) > 1):
		tr.setAway(seat, !tr.away[seat])
	case roll < 2:
		trip := games.Millis(tr.rand.IntN(int(games.MaxForgiven) + 1))
		if !tr.away[seat] {
			tr.apply(func(tb *Table) { tb.RoundTrips[seat] = trip })
		}
	case roll < 6:
		tr.advance(games.Millis(tr.rand.IntN(1 << tr.rand.IntN(12))))
	case roll < 9:
		tr.try(tr.mover(), junk(tr.recent, tr.rand))
	case roll < 14 && len(tr.bots) > 0:
		tr.wait()
	default:
		tr.suggest()
	}
}

// finish lets those who are present play the game out.
func (tr *trial) finish() {
	for step := 0; !tr.over(); step++ {
		if step == maxSteps {
			tr.failf("the game doesn't end; the seats present are %v", tr.present())
		}
		tr.inspecting = step%inspectEvery == 0 && step < maxSteps/10
		if !tr.wait() || len(tr.bots) == 0 {
			tr.suggest()
		}
	}
}

// wait goes on to the next bot's move or deadline, and reports whether there was one.
func (tr *trial) wait() bool {
	playing := slices.DeleteFunc(slices.Clone(tr.bots), func(b *bot) bool { return tr.away[b.seat] })
	next, at := tr.nextBot(playing)
	if at == games.Never {
		return false
	}
	if tr.inspecting && next != nil {
		tr.checkPlan(next)
	}
	tr.advance(at - tr.Now)
	if next != nil {
		next.move(tr.Table, tr.try)
	}
	return true
}

func (tr *trial) suggest() {
	if tr.spec.Move == nil || tr.over() {
		return
	}
	seat := tr.mover()
	if move := tr.spec.Move(tr.Table, seat, tr.rand); move != nil {
		tr.try(seat, move)
	}
}

func (tr *trial) mover() int {
	if tr.traits.HostMoves && tr.rand.IntN(8) == 0 {
		return games.NoSeat
	}
	present := tr.present()
	return present[tr.rand.IntN(len(present))]
}

func (tr *trial) present() (seats []int) {
	for seat, away := range tr.away {
		if !away {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (tr *trial) try(seat int, move any) string {
	data := tr.raw(move)
	var refusal *games.Refusal
	tr.unchangedBy("judging "+string(data), func() { _, refusal = tr.judge(seat, string(data)) })
	if refusal != nil {
		return refusal.Code
	}
	tr.recent, tr.moved = data, true
	tr.apply(func(tb *Table) { tb.Move(seat, string(data)) })
	return ""
}

func (tr *trial) advance(span games.Millis) {
	tr.apply(func(tb *Table) { tb.Advance(span) })
}

func (tr *trial) setAway(seat int, away bool) {
	tr.away[seat] = away
	tr.apply(func(tb *Table) {
		tb.RoundTrips[seat] = 0
		tb.State.SetAway(seat, away, tb.Now)
	})
}

// apply logs an event and lets it happen, both to the table and to one restored from its snapshot.
func (tr *trial) apply(e event) {
	tr.log = append(tr.log, e)
	if !tr.inspecting {
		e(tr.Table)
		return
	}
	twin := tr.restored()
	e(tr.Table)
	e(twin)
	tr.same("a table restored from a snapshot went another way", tr.everything(), twin.everything())
	tr.inspect()
}
