package batch

import "time"

const (
	// minBatch is the fewest requests that a linger must be likely to gather.
	minBatch = 6
	// averageOver is about how many commits the estimate looks back over.
	averageOver = 8
)

// A pace spaces commits out only while requests come fast enough to share them.
// At lower rates waiting would add latency and a timer, and save nothing.
type pace struct {
	linger time.Duration
	// gap is the usual time between requests, up to linger.
	gap  time.Duration
	last time.Time
}

func newPace(linger time.Duration) *pace { return &pace{linger: linger, gap: linger} }

// commit notes the start of one, and returns when the next may start.
func (p *pace) commit(now time.Time, requests int) time.Time {
	gap := min(now.Sub(p.last)/time.Duration(requests), p.linger)
	p.gap += (gap - p.gap) / averageOver
	p.last = now
	if minBatch*p.gap > p.linger {
		return now
	}
	return now.Add(p.linger)
}
