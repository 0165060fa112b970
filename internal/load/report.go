package load

import (
	"math"
	"slices"
	"time"
)

// A Report is how one run went.
type Report struct {
	// Moves fell due. Unseen of them had not reached everyone when patience ran out, and count
	// below as if they arrived then, so that a server gains nothing by dropping them.
	Moves, Unseen int
	// Players and Spectators have, for each move in order, the time from when it was due until
	// the last of them saw it or a later one.
	Players, Spectators Latencies
	// Deliveries are the frames that showed someone a new move, and Bytes their total size.
	Deliveries int
	Bytes      int64
	// Fault is the first refusal or lost socket that the group has met.
	Fault error
}

// Latencies are in the order of their moves.
type Latencies []time.Duration

// Percentile is the least latency that this percentage are within, or zero if there are none.
func (l Latencies) Percentile(percent float64) time.Duration {
	if len(l) == 0 {
		return 0
	}
	rank := int(math.Ceil(percent * float64(len(l)) / 100))
	return slices.Sorted(slices.Values(l))[max(rank, 1)-1]
}

// summarize reports on the moves that fell due from the start on.
func summarize(rooms []*room, start time.Time) Report {
	var moves []move
	for _, r := range rooms {
		r.mu.Lock()
		first, _ := slices.BinarySearchFunc(r.moves, start, func(m move, t time.Time) int { return m.due.Compare(t) })
		moves = append(moves, r.moves[first:]...)
		r.mu.Unlock()
	}
	end := time.Now()
	slices.SortFunc(moves, func(a, b move) int { return a.due.Compare(b.due) })

	report := Report{Moves: len(moves)}
	for _, m := range moves {
		if m.waiting != [2]int{} {
			report.Unseen++
		}
		for who, waiting := range m.waiting {
			if waiting > 0 {
				m.took[who] = end.Sub(m.due)
			}
		}
		report.Players = append(report.Players, m.took[players])
		if len(rooms[0].sockets[spectators]) > 0 {
			report.Spectators = append(report.Spectators, m.took[spectators])
		}
	}
	return report
}
