package live

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"example.com/recess/games"
	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/store"
	"example.com/recess/rooms/internal/wire"
)

const (
	// echoPatience is how long a stored command may take to come back before the log is read for it.
	// While other entries are arriving it is probably just queued behind them, and reading for every
	// such room would only add to the overload, so backlogPatience applies.
	echoPatience    = 300 * time.Millisecond
	backlogPatience = 2 * time.Second
	// commandPatience leaves room to answer within the five seconds that the protocol promises.
	commandPatience = 4 * time.Second
)

type commandKey struct {
	by state.MemberID
	id string
}

// A command is on its way to the log, and someone waits for its answer.
type command struct {
	commandKey
	// It has either what a client sent or an entry that the hub made.
	sent  *wire.Command
	entry *state.Entry
	// The answer goes to either a socket or a channel.
	client *Client
	reply  chan answer

	since            time.Time
	synced, answered bool
}

type answer struct {
	seq store.Seq
	err error
}

// Command carries out a command that came without a socket, and returns its entry's number.
func (r *Room) Command(ctx context.Context, by state.MemberID, sent *wire.Command) (store.Seq, error) {
	return r.await(ctx, &command{commandKey: commandKey{by, sent.ID}, sent: sent})
}

// Store carries out an entry that the hub has made, which must have an id.
func (r *Room) Store(ctx context.Context, entry *state.Entry) error {
	_, err := r.await(ctx, &command{commandKey: commandKey{entry.By, entry.ID}, entry: entry})
	return err
}

func (r *Room) await(ctx context.Context, c *command) (store.Seq, error) {
	c.reply = make(chan answer, 1)
	r.mu.Lock()
	if c.sent == nil || r.allow(c.by) {
		r.submit(c)
	} else {
		c.reply <- answer{err: ErrRateLimited}
	}
	r.unlock()
	select {
	case answer := <-c.reply:
		return answer.seq, answer.err
	case <-ctx.Done():
		return 0, ErrTryAgain
	}
}

// allow counts a command against its sender's rate, over all their connections to this hub.
func (r *Room) allow(by state.MemberID) bool {
	if r.hub.CommandRate == 0 {
		return true
	}
	if r.limiters[by] == nil {
		r.limiters[by] = rate.NewLimiter(rate.Limit(r.hub.CommandRate), 2*r.hub.CommandRate)
	}
	return r.limiters[by].Allow()
}

func (r *Room) submit(c *command) {
	c.since = time.Now()
	r.waiting[c.commandKey] = append(r.waiting[c.commandKey], c)
	switch {
	case r.ended != nil:
		r.answer(c, 0, r.ended)
	case r.hub.Draining():
		r.answer(c, 0, ErrStopping)
	default:
		r.offer(c)
	}
}

// offer checks a command against the copy, so that junk never reaches the log, and appends it.
// Applying it checks again, and that verdict is the answer.
func (r *Room) offer(c *command) {
	if outcome, repeated := r.state.Recall(c.by, c.id); repeated {
		r.settle(c.commandKey, outcome)
		return
	}
	if r.hub.Shared && r.hub.stalls.wary(r.hub.now()) {
		r.answer(c, 0, ErrTryAgain)
		return
	}
	data, err := r.prepare(c)
	switch {
	case err == nil:
		r.hub.Store.Append(store.Append{Room: r.code, Data: data, Done: func(_ store.Seq, err error) {
			if err != nil {
				r.mu.Lock()
				defer r.unlock()
				r.answer(c, 0, Explain(err))
			}
		}})
	case c.synced || !r.hub.Shared:
		r.answer(c, 0, err)
	default:
		// The copy may merely be behind.
		c.synced = true
		r.sync(func(err error) {
			if err != nil {
				r.answer(c, 0, err)
			} else if !c.answered {
				r.offer(c)
			}
		})
	}
}

func (r *Room) prepare(c *command) (data []byte, err error) {
	entry := c.entry
	if entry == nil {
		if entry, err = c.sent.Entry(r.state, r.hub.Catalog, c.by); err != nil {
			return nil, err
		}
	}
	if c.client != nil && entry.Type == "move" && r.racing.Load() {
		entry.RoundTrip = c.client.roundTrip
	}
	if err := r.state.Check(entry, r.stamp()); err != nil {
		return nil, err
	}
	if r.logFull() && entry.Type != "finish" {
		return nil, errLogFull
	}
	return json.Marshal(entry)
}

func (r *Room) logFull() bool {
	return r.hub.MaxLog > 0 && int(r.state.Seq) >= r.hub.MaxLog || r.hub.MaxLogBytes > 0 && r.state.Bytes >= int64(r.hub.MaxLogBytes)
}

// settle answers everyone who waits for a command that has been applied.
func (r *Room) settle(key commandKey, outcome state.Outcome) {
	var refusal error
	if outcome.Refusal != nil {
		refusal = outcome.Refusal
	}
	for _, c := range r.waiting[key] {
		r.hub.Metrics.commit.Observe(time.Since(c.since).Seconds())
		r.answer(c, outcome.Seq, refusal)
	}
}

func (r *Room) answer(c *command, seq store.Seq, err error) {
	if c.answered {
		return
	}
	c.answered = true
	if others := r.waiting[c.commandKey]; len(others) > 1 {
		// A copy, since the caller may be ranging over them.
		r.waiting[c.commandKey] = slices.DeleteFunc(slices.Clone(others), func(other *command) bool { return other == c })
	} else {
		delete(r.waiting, c.commandKey)
	}
	if c.client != nil {
		c.client.answered(c.id, seq, err)
	} else {
		c.reply <- answer{seq, err}
	}
}

// chaseCommands makes sure that no command waits for ever on a lost message.
func (r *Room) chaseCommands(now int64) {
	patience := echoPatience
	if now-r.hub.heard.Load() < echoPatience.Milliseconds() {
		patience = backlogPatience
	}
	for _, commands := range r.waiting {
		for _, c := range commands {
			if waited := time.Since(c.since); waited > commandPatience {
				r.answer(c, 0, ErrTryAgain)
			} else if waited > patience && !r.syncing {
				r.sync(nil)
			}
		}
	}
}

// post appends an entry that nobody waits for. If it is lost, what prompted it prompts it again.
func (r *Room) post(entry *state.Entry, after store.Seq) {
	data, err := json.Marshal(entry)
	if err == nil && r.ended == nil && (!r.logFull() || entry.Type == "tick") {
		r.hub.Store.Append(store.Append{Room: r.code, Data: data, After: after, Done: func(store.Seq, error) {}})
	}
}

func isTryAgain(refusal *games.Refusal) bool { return refusal.Code == "try_again" }
