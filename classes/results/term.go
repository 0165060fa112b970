package results

import (
	"io"
	"math"

	"example.com/recess/games"
	"example.com/recess/internal/locale"
)

// A Term is a class's pupils by its lessons, oldest first.
type Term struct {
	// Name is the class's.
	Name    string      `json:"name"`
	Lessons []Lesson    `json:"lessons"`
	Pupils  []TermPupil `json:"pupils"`
	// Mean is that of the pupils' means.
	Mean    *float64 `json:"mean,omitempty"`
	Columns Columns  `json:"-"`
	// Locale is that of a spreadsheet's reader.
	Locale locale.Locale `json:"-"`
}

// A Lesson is a column of a Term.
type Lesson struct {
	Code  string `json:"code,omitempty"`
	Title string `json:"title"`
	// Created is in Unix milliseconds.
	Created int64  `json:"created"`
	Format  string `json:"format"`
	// Marked lessons give marks. In the others pupils play each other, for places.
	Marked bool `json:"marked"`
	// LeftOut lessons count toward no pupil's mean.
	LeftOut bool `json:"leftOut"`
	// Damaged lessons can't be read, and show nothing.
	Damaged bool `json:"damaged,omitempty"`
	// Mean is the class's.
	Mean *float64 `json:"mean,omitempty"`
}

// A TermPupil is a row of a Term. Each list has an item a lesson, which is nil where there is nothing to say.
type TermPupil struct {
	Pupil     string     `json:"pupil"`
	Name      string     `json:"name"`
	ID        string     `json:"id,omitempty"`
	Email     string     `json:"email,omitempty"`
	Withdrawn bool       `json:"withdrawn,omitempty"`
	Marks     []*float64 `json:"marks"`
	Places    []*int     `json:"places"`
	// Present is false for an absence, and nil if the lesson is still to be held or wasn't theirs to attend.
	Present []*bool `json:"present"`
	// MadeUp has the indexes of the lessons in which they made up a round that they had missed.
	MadeUp []int    `json:"madeUp,omitempty"`
	Mean   *float64 `json:"mean"`
}

// AddMeans works out each pupil's mean, each lesson's and the class's. An absence is in none of them.
func (t *Term) AddMeans() {
	var class mean
	lessons := make([]mean, len(t.Lessons))
	for i, pupil := range t.Pupils {
		var own mean
		for at, mark := range pupil.Marks {
			if lessons[at].add(mark); !t.Lessons[at].LeftOut {
				own.add(mark)
			}
		}
		t.Pupils[i].Mean = own.value()
		class.add(own.value())
	}
	for i := range lessons {
		t.Lessons[i].Mean = lessons[i].value()
	}
	t.Mean = class.value()
}

// A mean adds hundredths, so that it rounds as a lesson's marks do.
type mean struct{ hundredths, count int }

func (m *mean) add(mark *float64) {
	if mark != nil {
		m.hundredths, m.count = m.hundredths+int(math.Round(*mark*100)), m.count+1
	}
}

func (m *mean) value() *float64 {
	if m.count == 0 {
		return nil
	}
	return new(float64((2*m.hundredths+m.count)/(2*m.count)) / 100)
}

// WriteTermCSV leaves an absence blank, so that every lesson's column is one of numbers.
func WriteTermCSV(w io.Writer, t Term) error { return t.marks(wordsIn(t.Locale)).writeCSV(w, t.Locale) }

// WriteTermXLSX also has a sheet that says who was absent when.
func WriteTermXLSX(w io.Writer, t Term) error {
	words := wordsIn(t.Locale)
	return writeWorkbook(w, t.Locale, tab{words.Text("sheet.marks", nil), t.marks(words)}, tab{words.Text("sheet.attendance", nil), t.attendance(words)})
}

func (t *Term) marks(words locale.Catalogue) grid {
	cells := grid{texts(words, "heading.name", "heading.id", "heading.email", "heading.withdrawn", "heading.mean", "heading.absences")}
	for i, title := range t.Headings() {
		if lesson := t.Lessons[i]; !lesson.Marked {
			title = words.Text("term.places", games.Args{"title": title})
		} else if lesson.LeftOut {
			title = words.Text("term.leftOut", games.Args{"title": title})
		}
		cells[0] = append(cells[0], title)
	}
	for _, pupil := range t.Pupils {
		var withdrawn any
		if pupil.Withdrawn {
			withdrawn = words.Text("cell.yes", nil)
		}
		row := []any{pupil.Name, pupil.ID, pupil.Email, withdrawn, optional(pupil.Mean), pupil.absences()}
		for i, mark := range pupil.Marks {
			if place := pupil.Places[i]; place != nil {
				row = append(row, *place)
			} else {
				row = append(row, optional(mark))
			}
		}
		cells = append(cells, row)
	}
	return cells
}

func (p *TermPupil) absences() (count int) {
	for _, present := range p.Present {
		if present != nil && !*present {
			count++
		}
	}
	return count
}

func (t *Term) attendance(words locale.Catalogue) grid {
	cells := grid{texts(words, "heading.name", "heading.id")}
	for _, title := range t.Headings() {
		cells[0] = append(cells[0], title)
	}
	said := map[bool]string{true: words.Text("cell.present", nil), false: words.Text("cell.absent", nil)}
	for _, pupil := range t.Pupils {
		row := append([]any{pupil.Name, pupil.ID}, make([]any, len(t.Lessons))...)
		for i, present := range pupil.Present {
			if present != nil {
				row[2+i] = said[*present]
			}
		}
		for _, i := range pupil.MadeUp {
			row[2+i] = words.Text("cell.madeUp", nil)
		}
		cells = append(cells, row)
	}
	return cells
}
