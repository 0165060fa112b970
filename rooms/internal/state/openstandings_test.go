package state_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/recess/internal/refusal"
	"example.com/recess/rooms/internal/state"
)

func (d *desk) openStandings() *state.OpenStandings {
	d.t.Helper()
	open, err := d.OpenStandings()
	if err != nil {
		d.t.Fatal(err)
	}
	return open
}

// pathOf puts each step in a few words.
func (d *desk) pathOf(id state.MemberID) (steps []string) {
	d.t.Helper()
	path, err := d.openStandings().Path(id)
	same(d.t, err, nil)
	for _, step := range path.Steps {
		words := fmt.Append(nil, step.Round)
		if step.Match != nil {
			words = fmt.Appendf(words, " last %d %s", step.Match.Field, step.Match.Status)
		}
		for _, game := range step.Games {
			words = fmt.Append(words, " ", game.Outcome, " ", game.Players[1], " ", game.Scores)
		}
		steps = append(steps, string(words))
	}
	return steps
}

func TestOpenStandingsShowTieBreaksAndEachPlayersPath(t *testing.T) {
	d := open(t, `{"format":"swiss","rounds":2,"final":2}`, 4)
	_, err := d.OpenStandings()
	same(t, refusal.Code(err), "standings_closed")
	d.do(host, "configure", `"openStandings":true`)
	// The lower number always wins. Whatever the lot, m1 wins twice and m4 never.
	for range 2 {
		d.do(host, "start", "")
		for _, table := range d.liveTables() {
			d.win(min(table.Seats[0].Member, table.Seats[1].Member))
		}
	}
	lines := d.openStandings().Page(state.StandingsQuery{}).Lines
	first, last := lines[0], lines[3]
	same(t, []any{first.ID, first.Points, first.Buchholz, first.SonnebornBerger}, []any{"m1", 2.0, 2.0, 2.0})
	same(t, []any{last.ID, last.Rank, last.Points, last.SonnebornBerger}, []any{"m4", 4, 0.0, 0.0})

	d.do(host, "start", "")
	seats := d.liveTables()[0].Seats
	rival := max(seats[0].Member, seats[1].Member)
	same(t, d.pathOf(1)[2], fmt.Sprintf("3 last 2 playing  %s []", rival))
	d.win(rival)
	same(t, d.pathOf(1)[2], fmt.Sprintf("3 last 2 out lost %s [0 3]", rival))
	same(t, len(d.pathOf(4)), 2)
	lines = d.openStandings().Page(state.StandingsQuery{}).Lines
	same(t, []any{lines[0].ID, lines[0].Reached, lines[1].Reached, lines[2].Reached}, []any{rival.String(), 1, 2, 0})

	d.do(host, "remove", `"member":"m4"`)
	_, err = d.openStandings().Path(4)
	same(t, []any{refusal.Code(err), d.openStandings().Page(state.StandingsQuery{}).Total}, []any{"no_member", 3})
}

func TestThePagesAndPartsHaveEveryoneOnce(t *testing.T) {
	d := openKnockout(t, `,"openStandings":true,"thirdPlace":true`, 64)
	for _, table := range d.liveTables() {
		d.win(table.Seats[0].Member)
	}
	open, onPages, inParts := d.openStandings(), map[string]bool{}, map[string]bool{}
	for number := 1; number <= 3; number++ {
		for _, line := range open.Page(state.StandingsQuery{Page: number}).Lines {
			onPages[line.ID] = true
		}
	}
	for part := 1; part <= 4; part++ {
		for _, match := range open.Bracket(0, part).Stages[0].Matches {
			inParts[match.Sides[0].ID], inParts[match.Sides[1].ID] = true, true
		}
	}
	same(t, []int{len(onPages), len(inParts)}, []int{64, 64})
	beyond, end := open.Page(state.StandingsQuery{Page: 9}), open.Bracket(16, 9)
	same(t, []int{beyond.Page, beyond.Pages, len(beyond.Lines)}, []int{3, 3, 14})
	same(t, []any{end.Fields, end.Parts, len(end.Stages[3].Matches)}, []any{[]int{64, 32, 16}, 1, 2})

	d.do(host, "rename", `"member":"m9","name":"Zoë Nasser"`)
	found := d.openStandings().Page(state.StandingsQuery{Find: " nass ZOË"})
	same(t, []any{found.Total, found.Lines[0].ID}, []any{1, "m9"})
}

func TestOpenStandingsDoNotGrowWithTheFieldOrShowMarks(t *testing.T) {
	size := func(field int) int {
		d := openKnockout(t, `,"openStandings":true`, field)
		for _, table := range d.liveTables()[:30] {
			d.win(table.Seats[0].Member)
		}
		data, _ := json.Marshal([]any{d.openStandings().Page(state.StandingsQuery{}), d.openStandings().Bracket(0, 1)})
		same(t, strings.Contains(string(data), "mark"), false)
		return len(data)
	}
	if small, large := size(128), size(1024); 10*large > 11*small {
		t.Errorf("a page and a part grew from %d bytes to %d", small, large)
	}
}
