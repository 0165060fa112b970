package rooms

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/refusal"
	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

// lessonsAtOnce bounds how many of a class's rooms one request is opening.
const lessonsAtOnce = 8

// eachLesson uses those of the lessons that are still the class's rooms, several at once.
func (c *Classes) eachLesson(ctx context.Context, class *school.Class, lessons []school.Lesson, use func(*live.Room) error) error {
	var group errgroup.Group
	group.SetLimit(lessonsAtOnce)
	for _, lesson := range lessons {
		group.Go(func() error {
			err := c.rooms.with(ctx, lesson.Code, func(room *live.Room) error {
				err := c.rooms.catchUp(ctx, room)
				room.Read(func(room *state.Room) {
					if school.IDOf(room.Origin.Class) != class.ID {
						err = store.ErrNotFound // The code has passed to another class's room.
					}
				})
				if err != nil {
					return err
				}
				return use(room)
			})
			switch code := refusal.Code(err); {
			case code == "no_room" && !lesson.Kept:
				return c.forgetLesson(ctx, class.ID, lesson.Code)
			case code == "no_room" || code == "room_damaged":
				return nil
			}
			return err
		})
	}
	return group.Wait()
}

func (c *Classes) forgetLesson(ctx context.Context, id, code string) error {
	_, err := c.school.Update(ctx, id, func(class *school.Class) error {
		class.Lessons = slices.DeleteFunc(class.Lessons, func(lesson school.Lesson) bool { return lesson.Code == code })
		return nil
	})
	if errors.Is(err, school.ErrNoClass) {
		return nil
	}
	return err
}

// settleRoom is settle for a room whose class isn't at hand, and which may have none.
func (c *Classes) settleRoom(ctx context.Context, room *live.Room) error {
	class, err := c.ofRoom(ctx, room)
	if err == nil {
		err = c.settle(ctx, room, &class, false)
	}
	if errors.Is(err, school.ErrNoClass) {
		return nil
	}
	return err
}

// settle has a lesson and its class each learn what the other knows, and writes nothing if they agree.
// Who was in a finished lesson stays as it was, unless relist is set.
func (c *Classes) settle(ctx context.Context, room *live.Room, class *school.Class, relist bool) error {
	var lesson school.Lesson
	var entries []state.Entry
	var released map[string]int
	var mayHoldNames bool
	room.Read(func(room *state.Room) {
		lesson = lessonOf(room)
		entries, released = owedEntries(room, class)
		mayHoldNames = slices.ContainsFunc(entries, func(e state.Entry) bool { _, erases := e.(*state.EraseEntry); return erases })
		if room.Members.ClassRevision < class.Revision && (relist || room.Rounds.Phase != state.Over) {
			entries = append(entries, classEntry(class))
		}
	})
	if err := c.noteLesson(ctx, class, lesson); err != nil {
		return err
	}
	// The names go first, since the entries are what shows that it has been done.
	if mayHoldNames {
		if err := c.eraseNames(ctx, room.Code(), class.Erased); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		if err := room.Store(ctx, state.Sent(state.Nobody, secret.New()[:secret.IDLength], entry)); err != nil && refusal.Code(err) != "log_full" {
			return err
		}
	}
	if len(released) == 0 {
		return nil
	}
	_, err := c.Change(ctx, class.ID, func(class *school.Class) error {
		for i, pupil := range class.Pupils {
			class.Pupils[i].Reissues = max(pupil.Reissues, released[pupil.Card])
		}
		return nil
	})
	return err
}

func lessonOf(room *state.Room) school.Lesson {
	return school.Lesson{Code: room.Origin.Code, Created: room.Born, Title: room.Settings.Title, Over: !room.TakesPupils()}
}

// owedEntries returns what a room's seats have yet to hear, and the reissues that the class has yet to.
func owedEntries(room *state.Room, class *school.Class) (entries []state.Entry, released map[string]int) {
	pupils, released := class.ByCard(), map[string]int{}
	for _, member := range room.Members.All {
		switch pupil := pupils[member.Card]; {
		case pupil == nil && !member.Erased && slices.Contains(class.Erased, member.Card):
			entries = append(entries, &state.EraseEntry{Card: member.Card, Alias: state.Alias(room.Members.NameTaken)})
		case pupil == nil || member.Merged:
		case pupil.Card != member.Card:
			entries = append(entries, &state.MergeEntry{Card: member.Card, Into: pupil.Card, Reissues: pupil.Reissues})
		case pupil.Reissues > member.Reissues:
			entries = append(entries, &state.ReissueEntry{Card: member.Card, Reissues: pupil.Reissues})
		case pupil.Reissues < member.Reissues:
			released[member.Card] = member.Reissues
		}
	}
	return entries, released
}

func classEntry(class *school.Class) *state.ClassEntry {
	entry, taken := &state.ClassEntry{Revision: class.Revision}, map[string]bool{}
	for _, pupil := range class.Active() {
		alias := state.Alias(func(name state.Name) bool { return taken[name.Key] })
		taken[alias.Key] = true
		entry.Pupils = append(entry.Pupils, state.Pupil{Card: pupil.Card, Reissues: pupil.Reissues, Alias: alias, Team: pupil.Team})
	}
	return entry
}

// noteLesson brings the class's line about a lesson up to date. A teacher's lesson is kept for ever only
// once that line is stored, so that none is kept which the class doesn't know of.
func (c *Classes) noteLesson(ctx context.Context, class *school.Class, seen school.Lesson) error {
	known := class.Lesson(seen.Code)
	note := func() error {
		_, err := c.school.Update(ctx, class.ID, func(class *school.Class) error { class.Note(seen); return nil })
		return err
	}
	if known == nil || known.Title != seen.Title || known.Over != seen.Over {
		if err := note(); err != nil {
			return err
		}
	}
	if class.Teacher == "" || known != nil && known.Kept {
		return nil
	}
	if err := c.store.Keep(ctx, seen.Code, store.Forever); err != nil {
		return err
	}
	seen.Kept = true
	return note()
}

// settleOpen settles the lessons that haven't ended and any others named, and returns the class as it then is.
// So a seat that was released in one of them is released in all.
func (c *Classes) settleOpen(ctx context.Context, class school.Class, also ...string) (school.Class, error) {
	lessons, _ := c.splitResting(ctx, class.OpenLessons())
	for _, code := range also {
		if !slices.ContainsFunc(lessons, func(lesson school.Lesson) bool { return lesson.Code == code }) {
			lessons = append(lessons, school.Lesson{Code: code})
		}
	}
	var found rests
	if err := c.eachLesson(ctx, &class, lessons, func(room *live.Room) error {
		err := c.settle(ctx, room, &class, false)
		room.Read(found.add)
		return err
	}); err != nil {
		return class, err
	}
	c.noteRests(ctx, &class, found.hashes)
	return c.school.Get(ctx, class.ID)
}

// Refresh returns a class that knows which of its lessons have ended. On a full store it may not.
func (c *Classes) Refresh(ctx context.Context, class school.Class) (school.Class, error) {
	settled, err := withTimeout(ctx, c.rooms, func(ctx context.Context) (school.Class, error) { return c.settleOpen(ctx, class) })
	if refusal.Code(err) == "store_full" {
		return class, nil
	}
	return settled, err
}

// rejoin settles a backup's lessons, given by their class's id, where the store's class is newer than they are:
// it may have forgotten them, or erased pupils whom they still show.
func (c *Classes) rejoin(ctx context.Context, codes map[string][]string) error {
	for id := range codes {
		class, err := c.school.Get(ctx, id)
		if errors.Is(err, school.ErrNoClass) {
			continue
		}
		var lessons []school.Lesson
		for _, code := range codes[id] {
			if known := class.Lesson(code); known == nil || class.Teacher != "" && !known.Kept || len(class.Erased) > 0 {
				lessons = append(lessons, school.Lesson{Code: code})
			}
		}
		if err == nil {
			err = c.eachLesson(ctx, &class, lessons, func(room *live.Room) error { return c.settle(ctx, room, &class, false) })
		}
		if err != nil {
			return fmt.Errorf("return lessons to their class: %w", err)
		}
	}
	return nil
}
