package simulation

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/witness"
)

// check sets all that clients were told, and all that the hubs now say, against the logs.
func (w *world) check() {
	// Opening a room would have a hub count what it owes, so the profiles are read first.
	profiles := w.readProfiles()
	auditor := w.newAuditor()
	defer auditor.hub.kill()
	defer func() {
		if w.t.Failed() {
			auditor.saveLogs()
		}
	}()
	var audits []*audit
	for _, r := range w.rooms {
		a := newAudit(auditor, r)
		if a == nil {
			continue
		}
		a.checkAcks()
		a.checkTables()
		a.checkRooms()
		a.checkSecrets()
		if !r.casual() {
			a.checkResults()
		}
		audits = append(audits, a)
	}
	for _, c := range w.classes {
		auditor.checkTerm(c, audits)
	}
	for _, p := range profiles {
		w.checkProfile(p, audits)
	}
}

// checkAcks sees that each acknowledged command is in the log once, unless the store lost that very entry.
func (a *audit) checkAcks() {
	var acks []witness.Ack
	lost := slices.Clone(a.lost)
	for _, v := range a.visitors {
		for _, ack := range v.acks {
			if at := slices.IndexFunc(lost, func(e lostEntry) bool { return e.seq == ack.Seq && ack.IsIn(e.Entry) }); at >= 0 {
				lost = slices.Delete(lost, at, at+1)
				a.total.add("commands acknowledged, and then lost by the store", 1)
			} else {
				acks = append(acks, ack)
			}
		}
	}
	a.total.add("commands acknowledged, and checked", len(acks))
	witness.CheckAcks(acks, a.log, a.report)
}

// mayBeLost reports whether a view at an entry could be of a history that the store has lost.
func (a *audit) mayBeLost(seq int64) bool {
	return slices.ContainsFunc(a.lost, func(e lostEntry) bool { return e.seq == seq })
}

// checkTables sees that every table that any hub showed is the auditor's at that entry.
func (a *audit) checkTables() {
	for _, v := range a.visitors {
		for _, message := range v.told {
			shown := message.Table
			if shown == nil || a.mayBeLost(shown.Seq) || a.unfinished[shown.ID] {
				continue
			}
			a.total.add("views of tables checked", 1)
			if stored := witness.FrameAt(a.replays[shown.ID].frames, shown.Seq); stored == nil || !sameTable(*shown, *stored) {
				a.report("diverged", "at entry %d a %v was shown\n%s\nbut the log has\n%+v", shown.Seq, v.role, message.JSON, describe(stored))
				return
			}
		}
	}
}

func describe(table *client.Table) string {
	if table == nil {
		return "no such table"
	}
	return witness.Summary(table)
}

// sameTable allows for a replay's having no pauses, in which boards are withheld.
func sameTable(shown, stored client.Table) bool {
	if shown.Phase == "paused" {
		shown.Phase = "playing"
		stored.View = nil
	} else if shown.Phase == "over" && shown.View == nil {
		stored.View = nil
	}
	return witness.Summary(&shown) == witness.Summary(&stored)
}

// unlogged matches the fields of a room message that aren't from the log.
var unlogged = regexp.MustCompile(`,"(now|watchers)":\d+`)

// checkRooms sees that spectators on different hubs were shown the same room at the same entry.
func (a *audit) checkRooms() {
	first := map[int64]json.RawMessage{}
	for _, v := range a.visitors {
		for _, message := range v.told {
			if v.role != spectator || message.Room == nil || a.mayBeLost(message.Room.Seq) {
				continue
			}
			seq, shown := message.Room.Seq, unlogged.ReplaceAll(message.JSON, nil)
			if first[seq] == nil {
				first[seq] = shown
			} else if a.total.add("views of rooms compared", 1); string(first[seq]) != string(shown) {
				a.report("diverged", "at entry %d spectators were shown both\n%s\nand\n%s", seq, first[seq], shown)
				return
			}
		}
	}
}

// report is a witness.Reporter.
func (a *audit) report(kind, format string, args ...any) {
	a.world.report(kind, "%v: %s", a.room, fmt.Sprintf(format, args...))
}
