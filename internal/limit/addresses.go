// Package limit holds back network addresses that ask for too much.
package limit

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// maxAddresses bounds memory. Past it, newcomers share one allowance until others are forgotten.
const maxAddresses = 100_000

// Addresses gives each address an allowance that refills. A nil *Addresses allows everything.
type Addresses struct {
	every time.Duration
	burst int

	mu       sync.Mutex
	limiters map[string]*rate.Limiter
	tidied   time.Time
}

// PerAddress allows a burst, and then one more each time that every has passed.
func PerAddress(burst int, every time.Duration) *Addresses {
	return &Addresses{every: every, burst: burst, limiters: map[string]*rate.Limiter{}}
}

func (a *Addresses) of(address string) *rate.Limiter {
	a.mu.Lock()
	defer a.mu.Unlock()
	if now := time.Now(); now.Sub(a.tidied) > time.Minute {
		a.tidied = now
		for known, limiter := range a.limiters {
			if limiter.TokensAt(now) >= float64(a.burst) {
				delete(a.limiters, known)
			}
		}
	}
	if a.limiters[address] == nil && len(a.limiters) >= maxAddresses {
		address = ""
	}
	if a.limiters[address] == nil {
		a.limiters[address] = rate.NewLimiter(rate.Every(a.every), a.burst)
	}
	return a.limiters[address]
}

// Take uses one of the address's allowance, and reports whether there was one.
func (a *Addresses) Take(address string) bool { return a == nil || a.of(address).Allow() }

// spent reports whether Take would fail.
func (a *Addresses) spent(address string) bool { return a != nil && a.of(address).Tokens() < 1 }

// await waits for its turn at the allowance, and fails at once if that is further off than longest.
func (a *Addresses) await(ctx context.Context, address string, longest time.Duration) bool {
	if a == nil {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	return a.of(address).Wait(ctx) == nil
}
