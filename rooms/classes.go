package rooms

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"example.com/recess/games"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

// The limits of a class. Its pupils who aren't withdrawn must also fit a room.
const (
	maxPupils  = 10_000
	maxLessons = 2_000
)

// Classes changes classes' pupils, and has their cards and lessons follow. Its callers check who may.
//
// A class's record is the truth, and one write changes it. New cards are registered before that write,
// and lessons are told after it: by the request, else by its cleanup, else when they are next used.
type Classes struct {
	config   Config
	store    store.Store
	school   school.Classes
	rooms    *opener
	auth     *authorizer
	cleanups *cleanups
}

// A classChange is what is left to do once a class's record has been written. It names nobody.
type classChange struct {
	Class string `json:"class"`
	// Seats are the records of seat codes that may now be nobody's.
	Seats []string `json:"seats,omitempty"`
	// Everywhere is set if finished lessons must hear of it too, and Wipe if something personal has gone.
	Everywhere bool `json:"everywhere,omitempty"`
	Wipe       bool `json:"wipe,omitempty"`
}

// CheckGrowth refuses a change by which a class grows too large.
func (c *Classes) CheckGrowth(before, class *school.Class) error {
	if active := len(class.Active()); c.config.MaxMembers > 0 && active > max(c.config.MaxMembers, len(before.Active())) {
		return refusal.With("room_full.list", games.Args{"pupils": active, "seats": c.config.MaxMembers})
	}
	if len(class.Pupils) > maxPupils {
		return refusal.With("class_full.pupils", games.Args{"max": maxPupils})
	}
	return nil
}

// Change changes a class's pupils. Change may be run again, on its own effect too.
func (c *Classes) Change(ctx context.Context, id string, change func(*school.Class) error) (school.Class, error) {
	return withTimeout(ctx, c.rooms, func(ctx context.Context) (school.Class, error) {
		name, task, changed := secret.New(), &classChange{Class: id}, false
		class, err := c.school.Update(ctx, id, func(class *school.Class) error {
			before := class.Clone()
			if err := change(class); err != nil || slices.EqualFunc(before.Pupils, class.Pupils, school.Pupil.Equal) {
				return err
			}
			if err := c.CheckGrowth(&before, class); err != nil {
				return err
			}
			// The clock keeps it ahead of every lesson's, even in a class that came from an older backup than they did.
			class.Revision, changed = max(class.Revision+1, c.config.Now().UnixMilli()), true
			return c.prepare(ctx, name, task, &before, class)
		})
		if err == nil && changed && c.finish(ctx, task) == nil {
			c.cleanups.cancel(ctx, name)
		}
		return class, err
	})
}

// prepare comes before a change is stored. It notes what will be left to do, and registers the new cards.
func (c *Classes) prepare(ctx context.Context, name string, task *classChange, before, after *school.Class) error {
	old, now := seatKeys(before), seatKeys(after)
	added := without(now, old)
	task.Seats = slices.Concat(task.Seats, added, without(old, now))
	was, is := before.ByCard(), after.ByCard()
	for card, pupil := range is {
		task.Everywhere = task.Everywhere || card != pupil.Card && (was[card] == nil || was[card].Card != pupil.Card)
	}
	for card, pupil := range was {
		task.Everywhere = task.Everywhere || is[card] == nil
		task.Wipe = task.Wipe || is[card] == nil || !is[card].Has(pupil.Person)
	}
	if err := c.cleanups.schedule(ctx, name, cleanupDelay, cleanup{Class: task}); err != nil {
		return err
	}
	return putSeats(ctx, c.store, added, []byte(classIndex(after.ID)), store.Forever)
}

// finish also tidies up after a change that was never stored.
func (c *Classes) finish(ctx context.Context, task *classChange) error {
	class, err := c.school.Get(ctx, task.Class)
	gone := errors.Is(err, school.ErrNoClass)
	if err != nil && !gone {
		return err
	}
	current := seatKeys(&class)
	erase := func() error {
		return putSeats(ctx, c.store, slices.DeleteFunc(slices.Clone(task.Seats), func(key string) bool { return current[key] }), nil, 0)
	}
	if task.Wipe {
		err = c.store.Erasing(ctx, erase)
	} else {
		err = erase()
	}
	if err != nil || gone {
		return err
	}
	// A cleanup that overtook a slow change has erased cards which that change then needed.
	if err := putSeats(ctx, c.store, slices.DeleteFunc(slices.Clone(task.Seats), func(key string) bool { return !current[key] }), []byte(classIndex(class.ID)), store.Forever); err != nil {
		return err
	}
	lessons := class.Lessons
	if !task.Everywhere {
		lessons = class.OpenLessons()
	}
	return c.eachLesson(ctx, &class, lessons, func(room *live.Room) error { return c.settle(ctx, room, &class, false) })
}

// without returns the keys of one set that another lacks.
func without(set, others map[string]bool) []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(set)), func(key string) bool { return others[key] })
}

// OfRoom returns a room's class, for those who may use it. If the room has had no list yet, that is
// a class without pupils which isn't stored: the first list gives it to school.Classes.Create.
func (c *Classes) OfRoom(ctx context.Context, caller Caller) (class school.Class, stored bool, err error) {
	_, err = inRoom(ctx, c.auth, caller, needHelper, func(ctx context.Context, h handle) (none struct{}, err error) {
		if class, err = c.ofRoom(ctx, h.Room); !errors.Is(err, school.ErrNoClass) {
			stored = true
			return none, err
		}
		err = nil
		h.Read(func(room *state.Room) {
			if class = classOf(room); room.Casual() {
				err = refusal.New("wrong_phase.roster")
			} else if room.Settings.Event != nil {
				err = state.ErrEventClass
			}
		})
		class.Teacher = h.host.Teacher
		return none, err
	})
	return class, stored, err
}

// classOf returns the class that begins with a room.
func classOf(room *state.Room) school.Class {
	return school.Class{ID: school.IDOf(room.Origin.Class), Secret: room.Origin.Class, Lessons: []school.Lesson{lessonOf(room)}}
}

// ofRoom returns ErrNoClass for a room that has had no list.
func (c *Classes) ofRoom(ctx context.Context, room *live.Room) (school.Class, error) {
	var id string
	var oldList, casual bool
	room.Read(func(room *state.Room) {
		id, oldList, casual = school.IDOf(room.Origin.Class), room.Members.Roster != "", room.Casual()
	})
	if casual {
		return school.Class{}, school.ErrNoClass
	}
	class, err := c.school.Get(ctx, id)
	if oldList && errors.Is(err, school.ErrNoClass) {
		return c.migrate(ctx, id, room.Code())
	}
	return class, err
}

// Seat gives the class's pupils their seats in a lesson, even a finished one, and returns the members by card.
func (c *Classes) Seat(ctx context.Context, caller Caller) (map[string]string, error) {
	return inRoom(ctx, c.auth, caller, needHelper, func(ctx context.Context, h handle) (map[string]string, error) {
		class, err := c.ofRoom(ctx, h.Room)
		if err == nil {
			err = c.settle(ctx, h.Room, &class, true)
		}
		members := map[string]string{}
		h.Read(func(room *state.Room) {
			for card, member := range room.Members.ByCard() {
				members[card] = member.ID.String()
			}
		})
		return members, err
	})
}

// Adopt makes a room's class a teacher's unless it is someone's, which keeps its lessons for as long as
// it is kept. It returns the class as it stands, or school.ErrNoClass for a room that has had no list.
func (c *Classes) Adopt(ctx context.Context, code, teacher string) (school.Class, error) {
	return withTimeout(ctx, c.rooms, func(ctx context.Context) (class school.Class, err error) {
		if err := c.rooms.with(ctx, code, func(room *live.Room) (err error) {
			if err = c.rooms.catchUp(ctx, room); err == nil {
				class, err = c.ofRoom(ctx, room)
			}
			return err
		}); err != nil || cmp.Or(class.Teacher, teacher) == class.Teacher {
			return class, err
		}
		name, task := secret.New(), &classChange{Class: class.ID, Everywhere: true}
		if err := c.cleanups.schedule(ctx, name, cleanupDelay, cleanup{Class: task}); err != nil {
			return class, err
		}
		if class, err = c.school.Give(ctx, class.ID, teacher); err == nil && c.finish(ctx, task) == nil {
			c.cleanups.cancel(ctx, name)
		}
		return class, err
	})
}
