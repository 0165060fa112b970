// Package school keeps classes: who their pupils are, and which rooms were their lessons.
// Marks aren't here, since each lesson's log is the only truth about those.
package school

import (
	"slices"
	"strconv"

	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
)

// A Class is one record, so that a change to it is stored whole or not at all.
type Class struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Teacher is "" for a class that only its lessons' host tokens lead to.
	Teacher string `json:"teacher,omitempty"`
	// Secret is the source of seat codes. Each lesson's log has it too, and ID is its hash.
	Secret string `json:"secret"`
	// Revision goes up with each change to Pupils, so that a lesson can tell whether its seats are behind.
	Revision int64   `json:"revision"`
	Pupils   []Pupil `json:"pupils"`
	// Erased has the cards of pupils who were deleted, which no lesson may show.
	Erased []string `json:"erased,omitempty"`
	// Lessons are oldest first. One's room may have expired, and its code have passed to another class's.
	Lessons []Lesson `json:"lessons"`
	// Columns has, by a heading's hash, the code of the lesson that went to the gradebook under it.
	Columns map[string]string `json:"columns,omitempty"`
}

// A Person is who someone really is.
type Person struct {
	Name  string `json:"name"`
	ID    string `json:"id,omitempty"`
	Email string `json:"email,omitempty"`
	Team  string `json:"team,omitempty"`
}

// A Pupil is a person in a class.
type Pupil struct {
	Person
	// Card is the lasting id that the class gave them, by which their seat in each lesson names them.
	Card string `json:"card"`
	// Merged has the cards of other pupils, and of guests, who turned out to be this one.
	Merged []string `json:"merged,omitempty"`
	// Reissues counts the times that their seat code was replaced.
	Reissues  int  `json:"reissues,omitempty"`
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// A Lesson is a competition that the class plays.
type Lesson struct {
	Code    string     `json:"code"`
	Created store.Time `json:"created"`
	// LeftOut keeps the lesson out of the term's mean.
	LeftOut bool `json:"leftOut,omitempty"`
	// Title and Over are as the room was last seen, which spares opening it.
	Title string `json:"title,omitempty"`
	Over  bool   `json:"over,omitempty"`
	// Kept is set once the room is kept for as long as the class is, as a teacher's lessons are.
	Kept bool `json:"kept,omitempty"`
	// RestsAt is the hash of the last entry of a lesson that was left unfinished. While its log ends there, this line says all that a card needs.
	RestsAt string `json:"restsAt,omitempty"`
}

// IDOf returns the id of the class with the given secret.
func IDOf(classSecret string) string { return secret.Hash(classSecret) }

// Pupil returns whose seat has a card, following merges. It is nil for a guest's, and an erased pupil's.
func (c *Class) Pupil(card string) *Pupil {
	for i := range c.Pupils {
		if pupil := &c.Pupils[i]; pupil.Card == card || slices.Contains(pupil.Merged, card) {
			return pupil
		}
	}
	return nil
}

// ByCard is Pupil for every card at once.
func (c *Class) ByCard() map[string]*Pupil {
	byCard := make(map[string]*Pupil, len(c.Pupils))
	for i := range c.Pupils {
		pupil := &c.Pupils[i]
		byCard[pupil.Card] = pupil
		for _, card := range pupil.Merged {
			byCard[card] = pupil
		}
	}
	return byCard
}

// Lesson returns the lesson with a room's code, or nil.
func (c *Class) Lesson(code string) *Lesson {
	if i := slices.IndexFunc(c.Lessons, func(l Lesson) bool { return l.Code == code }); i >= 0 {
		return &c.Lessons[i]
	}
	return nil
}

// SeatCode returns the code on a pupil's card, which opens nothing while they are withdrawn.
func (c *Class) SeatCode(pupil *Pupil) string { return SeatCode(c.Secret, pupil.Card, pupil.Reissues) }

// SeatCode returns the code that a card shows after it has been replaced so many times.
// Printed cards depend on it, so it must never change.
func SeatCode(classSecret, card string, reissues int) string {
	return secret.SeatCode(classSecret, card+"/"+strconv.Itoa(reissues))
}

// Holder returns the pupil whom a seat code opens a seat for, or nil.
func (c *Class) Holder(seatCode string) *Pupil {
	for i := range c.Pupils {
		if pupil := &c.Pupils[i]; !pupil.Withdrawn && c.SeatCode(pupil) == seatCode {
			return pupil
		}
	}
	return nil
}

// Active returns the pupils who aren't withdrawn.
func (c *Class) Active() []Pupil {
	return slices.DeleteFunc(slices.Clone(c.Pupils), func(p Pupil) bool { return p.Withdrawn })
}

// OpenLessons returns those that weren't over when last seen, and the newest in any case.
func (c *Class) OpenLessons() (open []Lesson) {
	for i, lesson := range c.Lessons {
		if !lesson.Over || i == len(c.Lessons)-1 {
			open = append(open, lesson)
		}
	}
	return open
}
