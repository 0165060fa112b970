package results

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"example.com/recess/internal/secret"
)

// maxColumns bounds a class's record. Past it a new heading has the lesson's code, which no other can want.
const maxColumns = 4000

// Columns has, by a heading's hash, the code of the lesson whose column that is in the school's gradebook.
// It outlasts the lesson and its title, as the column does.
type Columns map[string]string

func columnKey(heading string) string { return secret.Hash(strings.ToLower(heading)) }

// Headings names each lesson. A title that another lesson has taken gets the date, and if need be
// the room's code, so that no two lessons share a column.
func (t *Term) Headings() []string {
	headings, taken := make([]string, len(t.Lessons)), map[string]bool{columnKey(MeanHeading): true}
	for i, lesson := range t.Lessons {
		choices := lesson.headings()
		at := slices.IndexFunc(choices, func(heading string) bool { return lesson.Code != "" && t.Columns[columnKey(heading)] == lesson.Code })
		if at < 0 && len(t.Columns) < maxColumns {
			at = slices.IndexFunc(choices, func(heading string) bool { return t.Columns[columnKey(heading)] == "" && !taken[columnKey(heading)] })
		}
		if at < 0 {
			at = len(choices) - 1
		}
		headings[i], taken[columnKey(choices[at])] = choices[at], true
	}
	return headings
}

// Claim returns a lesson's heading, and notes in Columns that it is that lesson's for good.
func (t *Term) Claim(lesson int) string {
	heading := t.Headings()[lesson]
	if t.Columns == nil {
		t.Columns = Columns{}
	}
	if len(t.Columns) < maxColumns {
		t.Columns[columnKey(heading)] = t.Lessons[lesson].Code
	}
	return heading
}

// headings returns what a lesson may be called, the plainest first.
func (l Lesson) headings() []string {
	dated := cmp.Or(l.Title, "Recess") + " " + time.UnixMilli(l.Created).UTC().Format(time.DateOnly)
	if l.Title == "" {
		return []string{dated, dated + " " + l.Code}
	}
	return []string{l.Title, dated, dated + " " + l.Code}
}

// MeanHeading names the term's mean in a gradebook. It is never translated, lest a change of language start a second column.
const MeanHeading = "Recess term mean"
