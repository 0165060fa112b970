package limit

import (
	"context"
	"time"
)

// A Gate makes guessing codes slow, without turning away a class that shares an address with the
// guesser. A nil *Gate lets everyone through.
type Gate struct {
	mistakes, queue *Addresses
}

const (
	mistakeBudget = 300
	mistakeRefill = 10 * time.Second
	queuePace     = time.Second / 2
	longestWait   = 20 * time.Second
)

// NewGate returns a gate at which no address has made a mistake.
func NewGate() *Gate {
	return &Gate{PerAddress(mistakeBudget, mistakeRefill), PerAddress(1, queuePace)}
}

// Pass is called between looking a code up and saying what was found. Once an address has spent its
// budget of wrong codes, right ones wait too, or the wait itself would tell them apart. It returns
// false if the queue is full, and the caller must then reveal nothing.
func (g *Gate) Pass(ctx context.Context, address string, wrong bool) bool {
	if g == nil || wrong && g.mistakes.Take(address) || !wrong && !g.mistakes.spent(address) {
		return true
	}
	return g.queue.await(ctx, address, longestWait)
}
