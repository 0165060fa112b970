package faults

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/witness"
)

const seatsPerGame = 3

// A record is what one game's clients were told, beside what was stored.
type record struct {
	code, game string

	mu    sync.Mutex
	acks  []witness.Ack
	shown []*client.Table

	log []witness.Entry
	// replay is the table at each change, as a hub works it out afresh from the log.
	replay []*client.Table
}

func (r *record) noteAck(a witness.Ack) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.acks = append(r.acks, a)
}

func (r *record) noteShown(table *client.Table) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.shown = append(r.shown, table)
}

// addStored fills in the replays and logs. It kills the hub, which may have the store's file open.
func addStored(t *testing.T, h *hub, records []*record) {
	t.Helper()
	for _, r := range records {
		if len(r.shown) > 0 {
			path := fmt.Sprintf("/rooms/%s/tables/%s/replay", r.code, r.shown[0].ID)
			// A game that has no replay hasn't ended, which the checker reports.
			r.replay, _ = witness.Insist(patiently(t), via(h), func(c *client.Client) ([]*client.Table, error) {
				var replay struct{ Frames []*client.Table }
				err := c.Call(t.Context(), http.MethodGet, path, "", nil, &replay)
				return replay.Frames, err
			})
		}
	}
	h.Kill()
	logs := export(t, h)
	for _, r := range records {
		r.log = logs[r.code]
	}
}

// export returns every room's log.
func export(t *testing.T, h *hub) map[string][]witness.Entry {
	t.Helper()
	backup, err := hubtest.Command(t, append([]string{"export"}, h.storeFlags...)...).Output()
	must(t, err)
	logs := map[string][]witness.Entry{}
	for line := range bytes.Lines(backup) {
		var room struct {
			Room    string
			Entries []struct{ Data string }
		}
		must(t, json.Unmarshal(line, &room))
		for _, stored := range room.Entries {
			var entry witness.Entry
			must(t, json.Unmarshal([]byte(stored.Data), &entry))
			logs[room.Room] = append(logs[room.Room], entry)
		}
	}
	return logs
}

// check returns every broken promise. Each begins with its kind: lost, doubled, diverged or unfinished.
func check(records []*record) (problems []string) {
	for _, r := range records {
		report := func(kind, format string, args ...any) {
			problems = append(problems, fmt.Sprintf("%s: room %s: %s", kind, r.code, fmt.Sprintf(format, args...)))
		}
		witness.CheckAcks(r.acks, r.log, report)
		if len(r.replay) == 0 || r.replay[len(r.replay)-1].Result == nil {
			report("unfinished", "its log holds no result")
			continue
		}
		r.checkCounts(report)
		r.checkShown(report)
	}
	return problems
}

// checkCounts sets the game's own counts against what its clients believe that they did.
func (r *record) checkCounts(report witness.Reporter) {
	final := r.replay[len(r.replay)-1]
	if len(final.Players) != seatsPerGame {
		report("doubled", "%d joins seated %d players", seatsPerGame, len(final.Players))
	}
	switch drops := boardOf(final).Last.Number; {
	case r.game != "jukebox":
	case drops > len(r.acks):
		report("doubled", "%d acknowledged moves dropped %d balls", len(r.acks), drops)
	case drops < len(r.acks):
		report("lost", "%d acknowledged moves dropped %d balls", len(r.acks), drops)
	}
}

// checkShown sees that every table that anyone was shown is the log's at that entry, so that all
// were shown the same history.
func (r *record) checkShown(report witness.Reporter) {
	for _, shown := range r.shown {
		if stored := witness.FrameAt(r.replay, shown.Seq); stored == nil || witness.Summary(shown) != witness.Summary(stored) {
			report("diverged", "at entry %d a client was shown %s", shown.Seq, witness.Summary(shown))
			return
		}
	}
}

func hasKind(problems []string, kind string) bool {
	return slices.ContainsFunc(problems, func(problem string) bool { return strings.HasPrefix(problem, kind+":") })
}
