// Package witness is what the tests with real processes and the simulation share: it gets clients'
// calls through faults, and sets what they were told against what was stored.
package witness

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/recess/client"
)

// A Reporter is told of a broken promise, and of its kind, such as "lost".
type Reporter func(kind, format string, args ...any)

// An Ack is a command that a hub said it had stored.
type Ack struct {
	Seq  int64
	Type string
	// Member is "" for the host, and Move for anything but a move.
	Member, Move string
}

// An Entry is what the checks read of a log's entry.
type Entry struct {
	Type, ID, Table string
	// By is positive for a member.
	By   int
	Move json.RawMessage
}

// IsIn reports whether the entry holds the command. A move's spelling isn't compared if the Ack has none.
func (a Ack) IsIn(entry Entry) bool {
	member := ""
	if entry.By > 0 {
		member = fmt.Sprint("m", entry.By)
	}
	return entry.Type == a.Type && member == a.Member && (a.Move == "" || string(entry.Move) == a.Move)
}

// Repeats reports whether an entry is a retry of one of the earlier ones.
func (e Entry) Repeats(earlier []Entry) bool {
	return e.ID != "" && slices.ContainsFunc(earlier, func(other Entry) bool { return other.ID == e.ID })
}

// CheckAcks sees that each acknowledged command has an entry of its own, and that it is the first with
// its id. Later ones are retries, which must have changed nothing.
func CheckAcks(acks []Ack, log []Entry, report Reporter) {
	taken := map[int64]bool{}
	for _, a := range acks {
		if a.Seq > int64(len(log)) || taken[a.Seq] {
			report("lost", "%+v has no entry", a)
			continue
		}
		taken[a.Seq] = true
		if entry := log[a.Seq-1]; !a.IsIn(entry) {
			report("lost", "%+v is stored as a %s by %d, %s", a, entry.Type, entry.By, entry.Move)
		} else if entry.Repeats(log[:a.Seq-1]) {
			report("doubled", "%+v was carried out though it repeats an earlier entry", a)
		}
	}
}

// FrameAt returns a table as its replay has it at an entry, or nil if it was dealt later.
func FrameAt(replay []*client.Table, seq int64) (at *client.Table) {
	for _, frame := range replay {
		if frame.Seq <= seq {
			at = frame
		}
	}
	return at
}

// Summary is all that a replay shares with a table that is being played.
func Summary(table *client.Table) string {
	return fmt.Sprintf("%s %v %v %+v %s", table.Phase, table.Players, table.Scores, table.Result, table.View)
}
