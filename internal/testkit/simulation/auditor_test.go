package simulation

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/hashes"
	"example.com/recess/internal/testkit/simnet"
	"example.com/recess/internal/testkit/simstore"
	"example.com/recess/internal/testkit/witness"
)

// An auditor is a hub that has seen no fault, on a store of its own. That has the logs and the lasting
// records, but no snapshot, cache or reminder. Each entry that repeats a command has become a tick,
// so whatever the auditor shows is what comes of every command counting once.
type auditor struct {
	*world
	hub *hub
	api *client.Client
	// logs are as they were stored.
	logs map[string][]store.Entry
}

func (w *world) newAuditor() *auditor {
	ctx, server := w.t.Context(), simstore.New()
	from, to := w.store.Connect(0, new(simnet.Gate)), server.Connect(0, new(simnet.Gate))
	a := &auditor{world: w, logs: map[string][]store.Entry{}}
	for code, err := range from.Rooms(ctx) {
		log, _, logErr := from.Read(ctx, code, 1, math.MaxInt)
		attached, attachedErr := from.Attached(ctx, code)
		snapshot, snapshotErr := from.Snapshot(ctx, code)
		w.must(errors.Join(err, logErr, attachedErr, snapshotErr))
		if snapshot.Seq > 0 {
			w.total.add("rooms with a snapshot", 1)
		}
		w.must(to.Restore(ctx, code, w.withoutRepeats(log), attached, store.Forever))
		a.logs[code] = log
	}
	for record, err := range from.Lasting(ctx) {
		if w.must(err); record.Index != "chores" {
			w.must(to.Index(ctx, record.Index, record.Key, record.Value, store.Forever))
		}
	}
	a.hub = &hub{name: "auditor", store: server, random: w.random("auditor")}
	a.hub.start()
	a.api = clientOf(a.hub)
	return a
}

func (w *world) withoutRepeats(log []store.Entry) (once []store.Entry) {
	entries := w.decode(log)
	for i, stored := range log {
		if entries[i].Repeats(entries[:i]) {
			stored.Data = []byte(`{"type":"tick"}`)
			w.total.add("commands stored again by a retry", 1)
		}
		once = hashes.Append(once, stored.Time, stored.Data)
	}
	return once
}

func (w *world) decode(log []store.Entry) []witness.Entry {
	entries := make([]witness.Entry, len(log))
	for i, stored := range log {
		w.must(json.Unmarshal(stored.Data, &entries[i]))
	}
	return entries
}

// saveLogs leaves a file for each room, since running a seed again may not bring the same failure.
func (a *auditor) saveLogs() {
	for code, log := range a.logs {
		var text []byte
		for mark, entries := range [][]store.Entry{log, a.store.Lost(code)} {
			for _, e := range entries {
				text = fmt.Appendf(text, "%s%d at %.3f s %s\n", [...]string{"", "lost "}[mark], e.Seq, time.UnixMilli(int64(e.Time)).Sub(dawn).Seconds(), e.Data)
			}
		}
		a.must(os.WriteFile(filepath.Join(a.t.ArtifactDir(), code+".log"), text, 0o600))
	}
}

// An audit is one room, beside what its log says.
type audit struct {
	*auditor
	*room
	stored []store.Entry
	log    []witness.Entry
	lost   []lostEntry
	// over is set if the log itself has the end. Otherwise the room plays on when it is opened, as after a loss.
	over bool
	// replays are by table, and unfinished has the tables that have none yet.
	replays    map[string]replay
	unfinished map[string]bool
}

type lostEntry struct {
	witness.Entry
	seq int64
}

type replay struct {
	frames []*client.Table
	// end is the last frame.
	end struct {
		client.Table
		Round int
		Rated bool
	}
}

// newAudit returns nil for a room that the store has lost altogether.
func newAudit(by *auditor, r *room) *audit {
	a := &audit{auditor: by, room: r, stored: by.logs[r.Code], replays: map[string]replay{}, unfinished: map[string]bool{}}
	a.log = a.decode(a.stored)
	lost := a.store.Lost(r.Code)
	for i, entry := range a.decode(lost) {
		a.lost = append(a.lost, lostEntry{entry, int64(lost[i].Seq)})
	}
	if a.stored == nil {
		if !a.mayBeLost(1) {
			a.report("lost", "it has no log")
		}
		return nil
	}
	shown, err := get[[]client.Room](a.t.Context(), a.api, "/rooms/"+r.Code, "")
	a.must(err)
	a.over = shown[0].Phase == "over" && shown[0].Seq == int64(len(a.log))
	for n := 1; ; n++ {
		table := fmt.Sprint("t", n)
		answer, err := get[struct{ Frames []json.RawMessage }](a.t.Context(), a.api, "/rooms/"+r.Code+"/tables/"+table+"/replay", "")
		switch code := witness.Refusal(err); {
		case code == "no_table":
			return a
		case code != "replay_not_ready":
			a.must(err)
			a.replays[table] = a.readReplay(answer.Frames)
		case r.whole && len(a.lost) == 0:
			a.report("unfinished", "table %s has no replay, though everyone saw the end", table)
			fallthrough
		default:
			a.unfinished[table] = true
		}
	}
}

func (a *audit) readReplay(frames []json.RawMessage) (r replay) {
	r.frames = make([]*client.Table, len(frames))
	for i, frame := range frames {
		a.must(json.Unmarshal(frame, &r.frames[i]))
	}
	a.must(json.Unmarshal(frames[len(frames)-1], &r.end))
	a.total.add("games", 1)
	return r
}

// lostRecordOf reports whether the store lost a write of a record or item with the id in its key.
func (w *world) lostRecordOf(id string) bool {
	return slices.ContainsFunc(w.store.LostKeys(), func(key string) bool { return strings.Contains(key, id) })
}
