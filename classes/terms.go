package classes

import (
	"context"
	"slices"

	"example.com/recess/classes/gradebook"
	"example.com/recess/classes/results"
	"example.com/recess/classes/roster"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
	"example.com/recess/rooms"
)

// Terms puts a class's lessons side by side. Its callers check who may see the class.
type Terms struct {
	summaries *rooms.Summaries
	school    school.Classes
}

// Of returns the whole class's term.
func (t Terms) Of(ctx context.Context, class *school.Class) (results.Term, error) {
	summaries, err := t.summaries.Of(ctx, class)
	if err != nil {
		return results.Term{}, err
	}
	term := results.Term{Name: class.Name, Lessons: []results.Lesson{}, Pupils: make([]results.TermPupil, len(class.Pupils)), Columns: class.Columns}
	for i, s := range summaries {
		if lesson := class.Lessons[i]; s != nil {
			term.Lessons = append(term.Lessons, results.Lesson{
				Code: lesson.Code, Title: s.Title, Created: int64(lesson.Created), Format: s.Format,
				Marked: s.Marked, LeftOut: lesson.LeftOut, Damaged: s.Damaged,
			})
		}
	}
	rows, lessons := map[string]*results.TermPupil{}, len(term.Lessons)
	for i, pupil := range class.Pupils {
		term.Pupils[i] = results.TermPupil{
			Pupil: pupil.Card, Name: pupil.Name, ID: pupil.ID, Email: pupil.Email, Withdrawn: pupil.Withdrawn,
			Marks: make([]*float64, lessons), Places: make([]*int, lessons), Present: make([]*bool, lessons),
		}
		for _, card := range append([]string{pupil.Card}, pupil.Merged...) {
			rows[card] = &term.Pupils[i]
		}
	}
	for at, s := range slices.DeleteFunc(summaries, func(s *rooms.Summary) bool { return s == nil }) {
		for _, seat := range s.Seats {
			if row := rows[seat.Card]; row != nil {
				enter(row, at, seat)
			}
		}
	}
	term.AddMeans()
	return term, nil
}

// enter lets a pupil's own seat count, if they and someone who was merged into them both played a lesson.
func enter(row *results.TermPupil, at int, seat rooms.SeatSummary) {
	if before := row.Present[at]; before != nil && (!seat.Present || *before && seat.Card != row.Pupil) {
		return
	}
	row.Present[at], row.Marks[at], row.Places[at] = &seat.Present, seat.Mark, nil
	if seat.Rank > 0 {
		row.Places[at] = &seat.Rank
	}
	if row.MadeUp = slices.DeleteFunc(row.MadeUp, func(i int) bool { return i == at }); seat.MadeUp {
		row.MadeUp = append(row.MadeUp, at)
	}
}

// Record is the term as one pupil may see it: their own row, and the lessons that were theirs.
// It has no codes, and no class's mean, from which a small class could work out each other's marks.
func (t Terms) Record(ctx context.Context, class *school.Class, card string) (results.Term, error) {
	term, err := t.Of(ctx, class)
	record := results.Term{Name: term.Name, Lessons: []results.Lesson{}}
	for _, row := range term.Pupils {
		if row.Pupil != card {
			continue
		}
		own := results.TermPupil{Pupil: card, Name: row.Name, Mean: row.Mean, Marks: []*float64{}, Places: []*int{}, Present: []*bool{}}
		for i, lesson := range term.Lessons {
			if lesson.Code, lesson.Mean = "", nil; row.Present[i] != nil {
				if slices.Contains(row.MadeUp, i) {
					own.MadeUp = append(own.MadeUp, len(record.Lessons))
				}
				record.Lessons = append(record.Lessons, lesson)
				own.Marks, own.Places, own.Present = append(own.Marks, row.Marks[i]), append(own.Places, row.Places[i]), append(own.Present, row.Present[i])
			}
		}
		record.Pupils = append(record.Pupils, own)
	}
	return record, err
}

// Gradebook fills a gradebook's export with one lesson's marks or, if the lesson is "", with the term's means.
func (t Terms) Gradebook(ctx context.Context, class *school.Class, lesson string, export []byte, options roster.Options) (gradebook.File, error) {
	term, err := t.Of(ctx, class)
	if err != nil {
		return gradebook.File{}, err
	}
	marks := gradebook.Marks{Title: results.MeanHeading}
	at := slices.IndexFunc(term.Lessons, func(l results.Lesson) bool {
		return l.Code == secret.ReadCode(lesson, secret.RoomCodeLength)
	})
	switch {
	case lesson == "":
	case at < 0:
		return gradebook.File{}, refusal.New("no_room.lesson")
	case term.Lessons[at].Damaged:
		return gradebook.File{}, refusal.New("room_damaged")
	case !term.Lessons[at].Marked:
		return gradebook.File{}, refusal.New("no_marks.format")
	default:
		if marks.Title, err = t.claimColumn(ctx, class.ID, term, at); err != nil {
			return gradebook.File{}, err
		}
	}
	for _, row := range term.Pupils {
		pupil := gradebook.Pupil{Name: row.Name, ID: row.ID, Email: row.Email, Withdrawn: row.Withdrawn, Mark: row.Mean}
		if at >= 0 {
			pupil.Mark = row.Marks[at]
		}
		marks.Pupils = append(marks.Pupils, pupil)
	}
	return gradebook.Fill(ctx, export, options, marks)
}

// claimColumn stores a lesson's heading before anyone is shown it, so that no other lesson's marks ever go under it.
func (t Terms) claimColumn(ctx context.Context, id string, term results.Term, lesson int) (heading string, err error) {
	_, err = t.school.Update(ctx, id, func(class *school.Class) error {
		term.Columns = class.Columns
		heading = term.Claim(lesson)
		class.Columns = term.Columns
		return nil
	})
	return heading, err
}
