package simulation

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/google/go-cmp/cmp"

	"example.com/recess/classes/results"
	"example.com/recess/internal/testkit/witness"
)

// checkResults sees that every hub gives a lesson the auditor's results, and gave them as it ended.
func (a *audit) checkResults() {
	if a.whole && !a.over && !a.mayHaveChangedAfter(a.warmAt) {
		a.report("unfinished", "everyone saw an end that the log doesn't have")
	}
	if !a.whole || !a.over {
		return
	}
	path := "/rooms/" + a.Code + "/results.json"
	want, err := get[json.RawMessage](a.t.Context(), a.api, path, a.HostToken)
	if witness.Refusal(err) != "" && a.sawLoss {
		return // The record of its host's key may be gone.
	}
	a.must(err)
	var given []string
	if !a.mayHaveChangedAfter(a.warmAt) {
		given = a.warmResults
	}
	for _, h := range a.hubs {
		got, err := get[json.RawMessage](a.t.Context(), clientOf(h), path, a.HostToken)
		a.must(err)
		given = append(given, string(got))
	}
	for _, got := range given {
		if diff := cmp.Diff(string(want), got); diff != "" {
			a.report("miscounted", "a hub's results (+) aren't the log's (-):\n%s", diff)
			return
		}
	}
	var sheet results.Sheet
	a.must(json.Unmarshal(want, &sheet))
	a.total.add("pupils' results checked", len(sheet.Rows))
	if !a.sawLoss {
		a.checkNames(sheet)
	}
	if a.format == "same-deal" || a.format == "homework" {
		a.checkMarks(sheet)
	}
}

// mayHaveChangedAfter allows for a forfeit or an absence that is reported, or taken back, just after the end.
// By the rules, one can reopen a final.
func (a *audit) mayHaveChangedAfter(seq int64) bool {
	return len(a.lost) > 0 || slices.ContainsFunc(a.log[seq:], func(e witness.Entry) bool {
		return e.Type != "tick" && e.Type != "roundTrip" && (e.Type != "away" || e.Table != "")
	})
}

// checkNames sees that the results have the class and its one guest, each once and under their own name.
func (a *audit) checkNames(sheet results.Sheet) {
	if len(sheet.Rows) != pupilsPerClass+1 {
		a.report("miscounted", "its results have %d rows", len(sheet.Rows))
	}
	for _, v := range a.visitors {
		if v.role == member && !slices.ContainsFunc(sheet.Rows, func(row results.Row) bool { return row.Name == v.name }) {
			a.report("lost", "%s isn't in the results: %+v", v.name, sheet.Rows)
		}
	}
}

// checkMarks works each mark out afresh from the scores in the replays.
func (a *audit) checkMarks(sheet results.Sheet) {
	for _, row := range sheet.Rows {
		for i, mark := range row.Marks {
			best, full := 0, sheet.Rounds[i].FullMarks
			for _, r := range a.replays {
				if r.end.Round == i+1 && r.end.Players[0] == row.Member {
					best = max(best, r.end.Scores[0])
				}
			}
			if full == 0 || mark == nil && best == 0 {
				continue
			}
			a.total.add("marks recounted", 1)
			if want := 100 * float64(min(best, full)) / float64(full); mark == nil || math.Abs(*mark-want) > 0.0051 {
				spelt, _ := json.Marshal(row)
				a.report("miscounted", "a score of %d out of %d in round %d is marked as in %s", best, full, i+1, spelt)
			}
		}
	}
}

// checkTerm sees that every hub gives a class the marks that the auditor does, who has no summaries.
func (a *auditor) checkTerm(c *class, audits []*audit) {
	if slices.ContainsFunc(audits, func(lesson *audit) bool { return lesson.settings["class"] == c.id && !lesson.over }) {
		return
	}
	path := "/classes/" + c.id + "/marks.json"
	want, err := get[any](a.t.Context(), a.api, path, c.key)
	if witness.Refusal(err) != "" && a.losses.Load() > c.losses {
		return
	}
	a.must(err)
	a.total.add("classes' terms checked", 1)
	for _, h := range a.hubs {
		got, err := get[any](a.t.Context(), clientOf(h), path, c.key)
		a.must(err)
		if diff := cmp.Diff(want, got); diff != "" {
			a.report("miscounted", "%s's marks for a term (+) aren't the logs' (-):\n%s", h.name, diff)
			return
		}
	}
}
