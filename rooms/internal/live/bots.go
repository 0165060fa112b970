package live

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/recess/games"
	"example.com/recess/rooms/internal/state"
)

// bots plays the room's bots. Every hub plans the same moves, and the rules count each once.
type bots struct {
	plans map[botSeat]*botPlan
	// stirred are the tables whose bots have yet to see the latest change.
	stirred  []*state.Table
	thinking bool
}

type botSeat struct {
	table *state.Table
	seat  int
}

type botPlan struct {
	entry *state.Entry
	at    games.Millis
	// notBefore, on the hub's clock, spaces attempts at a move that hasn't come back.
	notBefore int64
}

func (r *Room) stirBots(table *state.Table) {
	if !slices.ContainsFunc(table.Seats, func(seat state.Seat) bool { return seat.Bot != 0 }) {
		return
	}
	if !slices.Contains(r.stirred, table) {
		r.stirred = append(r.stirred, table)
	}
	if !r.thinking && r.ended == nil {
		r.thinking = true
		r.hub.tasks.Go(r.think)
	}
}

// think runs as a goroutine, and holds mu only to look and to note plans.
func (r *Room) think() {
	r.mu.Lock()
	defer r.unlock()
	for len(r.stirred) > 0 && r.ended == nil {
		table := r.stirred[0]
		r.stirred = r.stirred[1:]
		for seat := range table.Seats {
			r.plan(botSeat{table, seat})
		}
		r.arm()
	}
	r.thinking = false
}

func (r *Room) plan(bot botSeat) {
	var plan *botPlan
	sight, sees := r.state.Sight(bot.table, bot.seat)
	if botter, ok := r.hub.Catalog.Game(bot.table.Game).(games.Botter); ok && sees {
		r.unlock()
		var err error
		if plan, err = ask(botter, sight, bot.table.ID); err != nil {
			r.hub.Log.Error("a bot failed", "game", bot.table.Game, "error", err)
		}
		r.mu.Lock()
	}
	if plan == nil {
		delete(r.plans, bot)
		return
	}
	if earlier := r.plans[bot]; earlier != nil && earlier.entry.Turn == plan.entry.Turn {
		plan.notBefore = earlier.notBefore
	}
	put(&r.plans, bot, plan)
}

func ask(botter games.Botter, sight games.Sight, table string) (_ *botPlan, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	plan, ok := botter.Bot(sight)
	if !ok {
		return nil, nil
	}
	move, err := json.Marshal(plan.Move)
	if err != nil {
		return nil, fmt.Errorf("encode move: %w", err)
	}
	return &botPlan{at: plan.At, entry: &state.Entry{Type: "botMove", Table: table, Seat: sight.Seat, Turn: plan.Turn, Move: move}}, nil
}

func (r *Room) dueAt(plan *botPlan) int64 { return max(r.onHubClock(plan.at), plan.notBefore) }

func (r *Room) nextBotAt() int64 {
	at := int64(never)
	for _, plan := range r.plans {
		at = min(at, r.dueAt(plan))
	}
	return at
}

func (r *Room) moveBots(now int64) {
	for bot, plan := range r.plans {
		switch {
		case r.state.Table(bot.table.ID) != bot.table || plan.entry.Turn < bot.table.Seats[bot.seat].NextTurn:
			delete(r.plans, bot)
		case r.dueAt(plan) <= now:
			plan.notBefore = now + retryAfter.Milliseconds()
			if r.state.Check(plan.entry, r.stamp()) == nil {
				r.post(plan.entry, 0)
			}
		}
	}
}
