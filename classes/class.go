package classes

import (
	"cmp"
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/recess/games"
	"example.com/recess/internal/keys"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
	"example.com/recess/rooms"
)

const (
	maxClasses = 200
	maxName    = 100
)

// Classes makes, shows and deletes classes.
type Classes struct {
	access Access
	rooms  *rooms.Service
}

// Opened is a class that a caller has been let into.
type Opened struct {
	school.Class
	caller rooms.Caller
	// stored is false for the class that a room's first list would begin.
	stored bool
	// owner is set if the caller named the class, and is its teacher.
	owner bool
}

// seed is the source of the ids that a request makes.
func (o Opened) seed(ctx context.Context, service *rooms.Service, purpose string) (string, error) {
	return service.Creator.Seed(ctx, o.caller, purpose+" "+o.ID)
}

// Open returns the class with an id or, if the caller names a room, that room's.
func (c *Classes) Open(ctx context.Context, caller rooms.Caller, id string) (Opened, error) {
	if caller.Room != "" {
		class, stored, err := c.rooms.Classes.OfRoom(ctx, caller)
		return Opened{Class: class, caller: caller, stored: stored}, err
	}
	class, holder, err := c.access.Use(ctx, caller, id)
	return Opened{class, caller, true, holder.Role == keys.Teacher}, err
}

// A Summary is a class in a list of them.
type Summary struct {
	ID   string `json:"class"`
	Name string `json:"name"`
	// Pupils doesn't count the withdrawn.
	Pupils  int `json:"pupils"`
	Lessons int `json:"lessons"`
	// Helping is set for another teacher's class.
	Helping bool `json:"helping,omitempty"`
}

func summaryOf(class school.Class) Summary {
	return Summary{ID: class.ID, Name: class.Name, Pupils: len(class.Active()), Lessons: len(class.Lessons)}
}

// Create makes a class without pupils.
func (c *Classes) Create(ctx context.Context, caller rooms.Caller, teacher keys.Holder, name string) (Summary, error) {
	name, err := className(name)
	if err != nil {
		return Summary{}, err
	}
	seed, err := c.rooms.Creator.Seed(ctx, caller, "class "+teacher.Teacher)
	if err != nil {
		return Summary{}, err
	}
	class := school.Class{Name: name, Teacher: teacher.Teacher, Secret: secret.Derive(seed, "class")}
	class.ID = school.IDOf(class.Secret)
	full, err := c.rooms.School.HasAtLeast(ctx, teacher.Teacher, maxClasses, class.ID)
	if err != nil {
		return Summary{}, err
	}
	if full {
		return Summary{}, refusal.With("class_full.classes", games.Args{"max": maxClasses})
	}
	class, err = c.rooms.School.Create(ctx, class)
	return summaryOf(class), err
}

// List returns the caller's own classes by name, and then those that they help with.
func (c *Classes) List(ctx context.Context, caller rooms.Caller) ([]Summary, error) {
	who, err := c.access.Who(ctx, caller)
	if err != nil {
		return nil, err
	}
	teacher, notTeacher := who.Teacher()
	if notTeacher != nil && len(who.Helps()) == 0 {
		return nil, notTeacher
	}
	summaries := []Summary{}
	if notTeacher == nil {
		own, err := c.rooms.School.Of(ctx, teacher.Teacher)
		if err != nil {
			return nil, err
		}
		for _, class := range own {
			summaries = append(summaries, summaryOf(class))
		}
	}
	for _, id := range who.Helps() {
		class, holder, err := c.access.Use(ctx, caller, id)
		if err != nil && refusal.Code(err) != "no_class" {
			return nil, err
		}
		if summary := summaryOf(class); holder.Role == keys.Helper {
			summary.Helping = true
			summaries = append(summaries, summary)
		}
	}
	return summaries, nil
}

// A Whole is all that a class's page shows.
type Whole struct {
	ID   string `json:"class"`
	Name string `json:"name"`
	// Owner is set for its teacher, who alone may delete it or a pupil.
	Owner   bool     `json:"owner"`
	Pupils  []Pupil  `json:"pupils"`
	Lessons []Lesson `json:"lessons"`
}

// A Lesson is a line of a class's page.
type Lesson struct {
	Code    string `json:"code"`
	Title   string `json:"title"`
	Created int64  `json:"created"`
	Over    bool   `json:"over"`
	LeftOut bool   `json:"leftOut"`
}

// Show returns a class whole.
func (c *Classes) Show(ctx context.Context, class Opened) (_ Whole, err error) {
	if !class.stored {
		return Whole{}, errNoList
	}
	if class.Class, err = c.rooms.Classes.Refresh(ctx, class.Class); err != nil {
		return Whole{}, err
	}
	whole := Whole{ID: class.ID, Name: class.Name, Owner: class.owner, Pupils: []Pupil{}, Lessons: []Lesson{}}
	for i := range class.Pupils {
		whole.Pupils = append(whole.Pupils, withCard(&class.Class, &class.Pupils[i]))
	}
	for _, l := range class.Lessons {
		whole.Lessons = append(whole.Lessons, Lesson{l.Code, l.Title, int64(l.Created), l.Over, l.LeftOut})
	}
	return whole, nil
}

var errNoList = refusal.New("no_class.noList")

// Rename gives a class another name.
func (c *Classes) Rename(ctx context.Context, class Opened, name string) (Summary, error) {
	name, err := className(name)
	if err != nil {
		return Summary{}, err
	}
	renamed, err := c.rooms.School.Update(ctx, class.ID, func(class *school.Class) error { class.Name = name; return nil })
	return summaryOf(renamed), err
}

// LeaveOut keeps a lesson out of the term's mean, or counts it again.
func (c *Classes) LeaveOut(ctx context.Context, class Opened, code string, out bool) error {
	_, err := c.rooms.School.Update(ctx, class.ID, func(class *school.Class) error {
		lesson := class.Lesson(secret.ReadCode(code, secret.RoomCodeLength))
		if lesson == nil {
			return refusal.New("no_room.lesson")
		}
		lesson.LeftOut = out
		return nil
	})
	return err
}

// Delete erases a class with its pupils, cards, lessons and helpers.
func (c *Classes) Delete(ctx context.Context, class Opened) error {
	if !class.owner {
		return keys.ErrNotTeacher
	}
	return c.rooms.Deleter.DeleteClass(ctx, class.Class)
}

func className(typed string) (string, error) {
	name, err := line("name", typed, maxName)
	if name == "" {
		return "", cmp.Or(err, refusal.New("bad_name.empty"))
	}
	return name, nil
}

// line returns a typed field as it is stored.
func line(field, typed string, longest int) (string, error) {
	text := strings.Join(strings.Fields(norm.NFC.String(typed)), " ")
	hidden := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	if utf8.RuneCountInString(text) > longest || strings.ContainsFunc(text, hidden) {
		return "", refusal.With("bad_request.pupilField", games.Args{"name": field, "max": longest})
	}
	return text, nil
}
