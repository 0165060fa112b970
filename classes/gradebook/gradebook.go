// Package gradebook turns a school gradebook's export into the file that it imports, with a column of marks.
// It keeps nothing of the export.
package gradebook

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/recess/classes/roster"
	"example.com/recess/internal/refusal"
)

// Marks are one column's worth, out of 100.
type Marks struct {
	Title  string
	Pupils []Pupil
}

// A Pupil is one of the class.
type Pupil struct {
	Name, ID, Email string
	// Mark is nil for someone who has none, as after an absence.
	Mark *float64
	// Withdrawn pupils aren't expected to be in the export.
	Withdrawn bool
}

// A File is what to import, and what the teacher should know first.
type File struct {
	Data      []byte `json:"-"`
	Extension string `json:"extension"`
	// System is "canvas", "moodle", "brightspace", "blackboard" or "other".
	System string `json:"system"`
	// Column is the heading of the marks. Replaces is set if the gradebook has that column already.
	Column   string `json:"column"`
	Replaces bool   `json:"replaces"`
	// Marked counts the pupils whose mark is in the file, and Blank names those who were matched but have none.
	Marked int      `json:"marked"`
	Blank  []string `json:"blank"`
	// Unmatched has the export's rows that get no mark, then the pupils who have no row.
	Unmatched []Unmatched `json:"unmatched"`
}

// Unmatched is someone whose mark isn't in a File.
type Unmatched struct {
	Name string `json:"name"`
	// Line is 0 for a pupil who isn't in the export.
	Line   int    `json:"line,omitempty"`
	Reason string `json:"reason"`
}

// The reasons for being Unmatched.
const (
	notInClass = "notInClass"
	notInFile  = "notInFile"
	// unsure is for namesakes, a row whose id and name point to different pupils, and a pupil's address with another name.
	unsure = "unsure"
	// noKey is for a row that lacks what its gradebook knows pupils by.
	noKey = "noKey"
)

// A row is a person's line of the export.
type row struct {
	line        int
	cells       []string
	name, email string
	// id is the school's. Logins are other names for the same person, which a class list may have taken for ids.
	id     string
	logins []string
	// pupil is whom the row was matched with. If nil, reason says why.
	pupil  *Pupil
	reason string
	// kept is what the gradebook has for a pupil without a mark, to be written back.
	kept string
}

// Fill refuses as roster.Read does, and with "bad_gradebook".
func Fill(ctx context.Context, export []byte, options roster.Options, marks Marks) (File, error) {
	grid, err := roster.ReadGrid(ctx, export, options)
	if err != nil {
		return File{}, err
	}
	system, table := recognise(grid)
	if system == nil {
		return fillOther(ctx, grid, marks)
	}
	rows := system.rows(table)
	if !match(rows, marks.Pupils) {
		return File{}, errNoRows
	}
	file := File{System: system.id}
	if err := system.write(&file, table, rows, marks.Title); err != nil {
		return File{}, err
	}
	file.account(rows, marks.Pupils)
	return file, nil
}

var errNoRows = refusal.New("bad_gradebook.noRows")

func fillOther(ctx context.Context, grid *roster.Grid, marks Marks) (_ File, err error) {
	if grid.Doubt != nil {
		return File{}, grid.Doubt
	}
	var rows []*row
	for _, read := range grid.Rows {
		if len(read.Pupils) > 1 {
			return File{}, refusal.New("bad_gradebook.sideBySide")
		}
		if len(read.Pupils) == 1 && read.Pupils[0] != (roster.Pupil{}) {
			rows = append(rows, &row{line: read.Line, name: read.Pupils[0].Name, email: read.Pupils[0].Email, id: read.Pupils[0].ID})
		}
	}
	if !match(rows, marks.Pupils) {
		return File{}, errNoRows
	}
	column := roster.Column{Heading: asText(marks.Title), Numbers: map[int]float64{}}
	for _, r := range rows {
		if r.pupil != nil && r.pupil.Mark != nil {
			column.Numbers[r.line] = *r.pupil.Mark
		}
	}
	file := File{System: "other", Column: column.Heading}
	file.account(rows, marks.Pupils)
	file.Data, file.Extension, err = grid.WithColumn(ctx, column)
	return file, err
}

// account notes what became of each row and each pupil.
func (f *File) account(rows []*row, pupils []Pupil) {
	f.Blank, f.Unmatched = []string{}, []Unmatched{}
	seen := map[*Pupil]bool{}
	for _, r := range rows {
		switch {
		case r.reason != "":
			f.Unmatched = append(f.Unmatched, Unmatched{r.label(), r.line, r.reason})
		case seen[r.pupil]:
		case r.pupil.Mark == nil:
			f.Blank = append(f.Blank, r.pupil.Name)
		default:
			f.Marked++
		}
		seen[r.pupil] = true
	}
	for i, pupil := range pupils {
		if !seen[&pupils[i]] && !pupil.Withdrawn {
			f.Unmatched = append(f.Unmatched, Unmatched{Name: pupil.Name, Reason: notInFile})
		}
	}
}

// label is "" for a row that nothing identifies.
func (r *row) label() string {
	known := slices.Concat([]string{r.name, r.email, r.id}, r.logins)
	return known[max(0, slices.IndexFunc(known, func(text string) bool { return text != "" }))]
}

var formula = regexp.MustCompile(`(^|;)(\s*[=+\-@])`)

// asText keeps a spreadsheet from running any of a cell, whichever separator it splits the file at.
func asText(cell string) string { return formula.ReplaceAllString(strings.TrimSpace(cell), "$1'$2") }
