package gametest

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/recess/games"
)

// maxSteps is where a game is taken to be endless.
const maxSteps = 50_000

// A bot plays one seat as a hub would have it.
type bot struct {
	seat, level int
	seen        []byte
	plan        *games.Plan
	played      int
}

func newBot(seat, level int) *bot { return &bot{seat: seat, level: level, played: math.MinInt} }

// PlayBots plays to the end with a bot of the given level in each seat. At level 0 a seat never moves.
func (tb *Table) PlayBots(levels ...int) *games.Result {
	tb.t.Helper()
	var bots []*bot
	for seat, level := range levels {
		if level > 0 {
			bots = append(bots, newBot(seat, level))
		}
	}
	for step := 0; !tb.over(); step++ {
		next, at := tb.nextBot(bots)
		if at == games.Never || step == maxSteps {
			tb.failf("the bots' game doesn't end")
		}
		tb.Advance(at - tb.Now)
		if next != nil {
			next.move(tb, tb.Try)
		}
	}
	return tb.State.Result()
}

// Tournament plays seeded games between bots of the given levels, who change seats from game to game,
// and returns how many games each won alone.
func Tournament(t testing.TB, game games.Game, optionsJSON string, count int, levels ...int) []int {
	t.Helper()
	rules := resolve(t, game, optionsJSON)
	players := len(levels)
	wins := make([]int, players)
	for number := range count {
		// The opener changes with every game, so seats change once a lap, and everyone opens as often.
		shift := number / players % players
		table := rules.deal(t, dealing{players: players, number: number})
		if result := table.PlayBots(slices.Concat(levels[shift:], levels[:shift])...); len(result.Winners) == 1 {
			wins[(result.Winners[0]+shift)%players]++
		}
	}
	return wins
}

// nextBot returns who moves next and when, or nil and the deadline if that comes first.
func (tb *Table) nextBot(bots []*bot) (next *bot, at games.Millis) {
	at = tb.State.Deadline()
	if len(bots) == 0 {
		return nil, at
	}
	view := tb.encode(tb.State.View())
	for _, b := range bots {
		b.look(tb, view)
		if b.plan != nil && max(b.plan.At, tb.Now) < at {
			next, at = b, max(b.plan.At, tb.Now)
		}
	}
	return next, at
}

func (b *bot) look(tb *Table, view []byte) {
	sight := b.sight(tb, view)
	seen := fmt.Append(slices.Concat(view, sight.Private), sight.Scores)
	if bytes.Equal(seen, b.seen) {
		return
	}
	b.seen, b.plan = seen, nil
	if plan, ok := tb.botter().Bot(sight); ok && plan.Turn > b.played {
		b.plan = &plan
	}
}

func (b *bot) sight(tb *Table, view []byte) games.Sight {
	sight := games.Sight{
		Seat: b.seat, Level: b.level, Scores: slices.Clone(tb.State.Scores()), View: view,
		Rand: func(turn int) *games.Rand { return games.NewRand(fmt.Sprint(tb.seed, " bot ", b.seat, turn)) },
	}
	if private := tb.State.Private(b.seat); private != nil {
		sight.Private = tb.encode(private)
	}
	return sight
}

// move plays the plan. A bot may lose a race, but it may not talk nonsense.
func (b *bot) move(tb *Table, try func(seat int, move any) string) {
	plan := b.plan
	b.plan = nil
	data := tb.encode(plan.Move)
	switch try(b.seat, string(data)) {
	case "":
		b.played = plan.Turn
	case "bad_move":
		tb.failf("a level %d bot made the bad move %s", b.level, data)
	}
}

func (tb *Table) botter() games.Botter {
	botter, ok := tb.game.(games.Botter)
	if !ok {
		tb.failf("the game has no bots")
	}
	return botter
}
